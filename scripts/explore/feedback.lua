-- Sounds and sparkles. Nothing here changes how the game goes.
local cues = require("lib.cues")

define("particles", "sparkles", {
  look = { additive = true, screen = true }, count = 36, lifetime = { 0.4, 1 }, speed = { 60, 320 }, size = { 4, 10 }, damping = 3, end_scale = 0.2,
  color = { "#ffe9a0", "#ffc857", "#ffffff" },
})

on("start", function() audio.music("music.wav", { volume = 0.6 }) end)
on("footstep", function() audio.play("step.wav", { pitch = state.stride < 0.5 and 1 or 1.15 }) end)
on("interaction_started", function(thing) audio.play(thing.sound or "examine.wav") end)
cues { prompt_cycled = "select.wav", line_shown = "page.wav", all_found = "won.wav" }

on("keepsake_found", function(thing)
  local x, y = space.to_screen(thing.x, thing.y, thing.z)
  audio.play("found.wav")
  fx.burst("sparkles", x or 640, y or 360)
end)
