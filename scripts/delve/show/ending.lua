-- The end of a run: the fallen hero or the lit town, and the tale beside it.
local panel = require("show.panel")
local run = require("run")
local style = require("show.style")

-- A player who is still pressing buttons must not skip the panel by accident.
local DELAY_TICKS = 80
local TEXT_X, TEXT_WIDTH = 318, 270

define("picture_filter", "lost", { saturation = 0.3, tint = "#d0c4f0", vignette = 0.6 })
define("layer", "ending", { order = 10, screen = true })
define("particles", "sky_lanterns", {
  extends = "embers", look = { shape = "rect", layer = "ending" }, w = 400, h = 30, rate = 9, lifetime = { 3, 7 },
})

---The cave turns grey, and the view moves aside to make room for the tale.
local function show_defeat()
  local mood = world.spawn { alpha = 0 }
  picture.filter(mood, "lost")
  mood:tween({ alpha = 1 }, 1.5)
  camera.release()
  camera.bounds()
  camera.follow(state.focus, { x = 150, smoothing = 0.7 })
end

local function show_victory()
  audio.play("win.wav")
  world.spawn { sprite = "town.png", origin_x = 0, origin_y = 0, layer = "ending" }
  world.spawn { x = 300, y = 245, emitter = "sky_lanterns" }
  for number = 1, #state.heroes do world.spawn { x = 80 - 18 * number, y = 210, clip = "hero" .. number .. ".idle", layer = "ending" } end
  world.spawn { x = 80, y = 195, shape = "circle", radius = 22, blur = 44, color = "#ff8c3a70", additive = true, layer = "ending" }
  world.spawn { x = 80, y = 204, clip = "props.ember_heart", layer = "ending" }
  local blaze = world.spawn { shape = "rect", w = game.width, h = game.height, origin_x = 0, origin_y = 0, color = "#fff3b0", layer = "ending" }
  blaze:tween({ alpha = 0 }, 1.3, { destroy = true })
end

on("run_ended", function(outcome)
  state.show.ended = game.tick
  if outcome == "won" then show_victory() else show_defeat() end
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
  if not won then ui.image("grave.png") end
  local heading = won and tr("The Ember is yours") or tr("Your light is out")
  ui.label(heading, { text_size = 24, color = won and "accent" or "bad", align = "center", w = TEXT_WIDTH })
  ui.label(tale(), { align = "center", w = TEXT_WIDTH, h = 30 })
  ui.image("rule.png", { color = "#a0623a" })
  ui.group({ layout = "row", gap = 14 }, function()
    panel.figure(style.STAIRS, tr("Floor {1}", state.depth))
    panel.figure(style.HOURGLASS, style.clock(state.seconds))
    panel.figure(style.SKULL, state.kills)
    panel.figure(style.COIN, state.gold)
  end)
  ui.label(tr("Seed: {1}", state.seed), { color = "muted", align = "center", w = TEXT_WIDTH })
  if ui.button(tr("Back to the surface"), { id = "again", w = 150 }) then run.leave() end
end

on("ui", function()
  local ended = state.show.ended
  if not ended or game.tick - ended < DELAY_TICKS then return end
  local box = state.phase == "won" and ui.group or ui.panel
  box({ anchor = "top", x = TEXT_X, y = state.phase == "won" and 14 or 38, align = "center", padding = 10, gap = 4 }, summary)
end)
