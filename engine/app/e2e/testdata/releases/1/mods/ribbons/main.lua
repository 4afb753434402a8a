local fair = require("fair.fair")
local picture = require("picture")
local words = require("lib.hud.words")

task = "tie ribbons"
function random() return 4 end

state.ribbons = {}
progress.waves = 0

define("font", "ribbons.script", { extends = "poster", size = 12 })
patch("font", "poster", { ink = "#0000ff" })
patch("unit", "guard", { cooldown = 0.05 })

wrap("prize", function(inner, stall) return inner(stall) + tune.bonus end)
function rules.wave_pause() return 0.2 end

on("stall_finished", function(stall)
  assert(task == "tie ribbons" and random() == 4 and game.state.done[stall] and game.mods.tape == "1.0.3")
  state.ribbons[#state.ribbons + 1] = picture.colour(stall)
  words.float(stall, 480, 300)
end)

on("update", function()
  if input.pressed("wave") then progress.waves = progress.waves + 1 end
end)

on("ui", function() ui.label(tr("Ribbons: {1}", #fair.STALLS - #fair.waiting()), { anchor = "bottom" }) end)
