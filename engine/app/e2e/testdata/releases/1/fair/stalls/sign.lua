-- Drawing, shaders, effects, sound and files.
local fair = require("fair")
local waypoint = require("lib.hud.waypoint")

define("overlay", "stalls", { label = "Stalls", color = "#ff0" })

state.motto = asset.text("motto.txt")
state.jokes = #asset.list("jokes")

on("start", function()
  state.sign = world.spawn { x = 480, y = 80, sprite = "breakout:logo.png", scale = 0.3, shader = "fade.kage", uniforms = { Fade = 1 } }
  state.sign:tween({ uniforms = { Fade = 0 } }, 1.2, { ease = "in_out", delay = 0.1, done = "sign_lit" })
  world.spawn { x = 480, y = 140, text = "[i] is for information", text_size = 20, font = "bold", outline = "#000", screen = true, lifetime = 60 }
end)

on("sign_lit", function(sign)
  assert(sign.uniforms.Fade == 0 and asset.size("warrior") == 224)
  sign.flash = 1
  fx.flash("#ffffff40", 0.1)
  fx.shake(2)
  fx.burst("confetti", sign.x, sign.y, { count = 3, direction = 90 })
  audio.play("breakout:powerup.wav", { volume = 0.5, pitch = 1.5 })
  fair.finish("sign")
end)

on("draw", function()
  local x, y = draw.position(state.runner)
  draw.circle(x, y + 20, 10, { color = "#0006", blur = 4 })
  draw.rect(400, 40, 160, 80, { color = "#0000", outline = "#fff", line_width = 2, radius = 6 })
  draw.line({ 400, 40, 480, 10, 560, 40 }, { color = "#ccc" })
  draw.polygon({ 470, 10, 490, 10, 480, 0 }, { additive = true })
  draw.sprite("warrior", 900, 480, { frame = 2, flip_x = true, scale = 0.3 })
  draw.text(state.motto, 480, 20, { text_size = defs.font.small_print.size, font = defs.font.poster.face })
  waypoint.over(state.crate, 30)
  overlay.rect("stalls", 0, 0, 160, 120, "pond")
  overlay.point("stalls", x, y)
end)
