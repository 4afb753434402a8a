-- The end of a run: the cave fades or blazes, and a panel tells the tale.
local panel = require("show.panel")
local run = require("run")
local style = require("show.style")

-- A player who is still pressing buttons must not skip the panel by accident.
local DELAY_TICKS = 80

define("picture_filter", "lost", { saturation = 0.15, tint = "#b8a8d8", vignette = 0.8 })
define("picture_filter", "won", { bloom = 1.2, tint = "#fff0d8" })

on("run_ended", function(outcome)
  state.show.ended = game.tick
  local mood = world.spawn { x = state.focus.x, y = state.focus.y, alpha = 0 }
  picture.filter(mood, outcome)
  mood:tween({ alpha = 1 }, 1.5)
  if outcome == "lost" then return light.fade({ power = 0.6 }, 2) end
  audio.play("win.wav")
  fx.flash("#fff3b0", 1)
  light.fade({ ambient = "#e0b090" }, 2)
  mood.emitter = "embers"
end)

---@return string
local function tale()
  local names = state.heroes[2] and tr("{1} and {2}", state.heroes[1].name, state.heroes[2].name) or state.heroes[1].name
  if state.phase == "won" then return tr("{1} carried the Ember home, and every lamp in the town burns again.", names) end
  local theme = defs.floor_theme[state.theme]
  local place = theme and theme.name or tr("Floor {1}", state.depth)
  return tr("Here lies {1}.", names) .. "\n" .. place .. (state.killer and " · " .. state.killer or "")
end

local function summary()
  local won = state.phase == "won"
  ui.image(won and "won.png" or "lost.png")
  ui.label(won and tr("The Ember is yours") or tr("Your light is out"), {
    text_size = 24, color = won and "accent" or "bad", align = "center", w = 270,
  })
  ui.label(tale(), { align = "center", w = 270, h = 30 })
  ui.image("rule.png", { color = "#a0623a" })
  ui.group({ layout = "row", gap = 14 }, function()
    panel.figure(style.STAIRS, tr("Floor {1}", state.depth))
    panel.figure(style.HOURGLASS, style.clock(state.seconds))
    panel.figure(style.SKULL, state.kills)
    panel.figure(style.COIN, state.gold)
  end)
  ui.label(tr("Seed: {1}", state.seed), { color = "muted" })
  if ui.button(tr("Back to the surface"), { id = "again", w = 150 }) then run.leave() end
end

on("ui", function()
  local ended = state.show.ended
  if ended and game.tick - ended >= DELAY_TICKS then ui.panel({ anchor = "center", align = "center", padding = 10, gap = 4 }, summary) end
end)
