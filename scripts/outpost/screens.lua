-- The title, the HUD and the endings.
local dialog = require("lib.hud.dialog")
local garrison = require("garrison")
local hero = require("hero")
local keys = require("lib.hud.keys")
local palisades = require("palisades")
local pixel_theme = require("lib.hud.pixel_theme")
local raids = require("raids")
local sequence = require("lib.sequence")
local slots = require("lib.harvest.slots")
local waypoint = require("lib.hud.waypoint")
local zones = require("lib.action.zones")

local GOLD, MUTED, RED = "#ffd166", "#b9b4d6", "#ff8f80"
-- The pause lets an ending be seen, and keeps a last swing from pressing a button.
local ENDING_TICKS = 75

define("sheet", "portraits", { image = "defense:portraits.png", w = 128, h = 128 })
pixel_theme({ font = "harvest:font.fnt", bold = "harvest:font_bold.fnt", frames = "frames.png" }, {
  panel = "#1b1a33f0", outline = "#57508c", button = "#38345f", accent = GOLD, on_accent = "#211e34", muted = MUTED,
  move_sound = "defense:select.wav", accept_sound = "defense:select.wav",
})

---@return string heading
---@return string objective
local function objective()
  local zone, left, swing = zones.locked(), math.ceil(sequence.remaining(state.clock) or 0), input.icon("swing")
  if zone then
    return tr("Night {1} of {2}  ·  wave {3} of {4}", state.night, raids.count(), math.max(1, zone.waves.number), #zone.waves.groups),
      world.first("caster") and tr("Hold {1} to turn the witch's hexes back", input.icon("shield"))
      or tr("Defend the keep: hold {1} to fight", swing)
  elseif state.phase == "dusk" then
    return tr("Dusk  ·  {1} s", left), tr("Get back to the keep: the wards are rising")
  end
  return tr("Day {1} of {2}  ·  {3} s", state.night, raids.count(), left),
    garrison.vacancy() and tr("Stand at a free post and hire a defender") or tr("Hold {1} by trees and rocks. Far ones give more", swing)
end

---@param number integer
---@param def table
local function card(number, def)
  local able = garrison.affordable(def)
  local skin = defs.theme.default[able and "button_skin" or "well_skin"]
  local look = { id = def.id, layout = "row", align = "center", padding = 10, w = 320, skin = skin, outline = able and GOLD or nil, focus = false }
  if ui.cell(look, function()
    ui.image("portraits", { frame = def.portrait, w = 60, alpha = able and 1 or 0.5 })
    ui.group({ gap = 0 }, function()
      ui.label(input.icon("hire_" .. number) .. " " .. def.name, { text_size = 18, font = "bold" })
      ui.label(def.about, { text_size = 15, color = MUTED })
      slots.cost(state.hero, rules.hire_cost(def))
    end)
  end) then garrison.hire(def) end
end

local function hud()
  local heading, line = objective()
  ui.panel({ anchor = "top", w = 600, gap = 0, padding = 0 }, function()
    ui.label(heading, { font = "bold", color = GOLD, align = "center" })
    ui.label(line, { text_size = 18, align = "center" })
  end)
  ui.panel({ anchor = "top_left", padding = 18, gap = 0 }, function()
    for _, unit in ipairs { state.keep, state.hero } do
      ui.label(unit.name, { text_size = 15, font = "bold" })
      ui.bar(unit.hp / unit.max_hp, { w = 200, h = 14, color = unit.hp < unit.max_hp / 3 and RED or "#5fe08a" })
    end
  end)
  ui.panel({ anchor = "top_right", layout = "row", align = "center", padding = 12 }, function()
    for _, item in ipairs { "wood", "stone" } do
      ui.image(defs.item[item].icon, { w = 40 })
      ui.label(inventory.count(state.stores, item), { text_size = 26, font = "bold", w = 44 })
    end
  end)
  ui.group({ anchor = "bottom", layout = "row" }, function()
    for number, id in ipairs((state.phase ~= "night" or garrison.vacancy()) and garrison.FOR_HIRE or {}) do card(number, defs.unit[id]) end
  end)
  ui.group({ anchor = "top_left" }, keys.menu)
  if state.phase ~= "day" then return end
  ui.panel({ anchor = "top_right", padding = 10, gap = 2 }, function()
    keys.show(tr("Call the night"), "call_night")
    keys.show(palisades.ahead() and tr("Pull up") or tr("Palisade"), "build")
    slots.cost(state.hero, rules.palisade_cost())
  end)
end

on("ui", function()
  if not state.playing then input.hide_touch() end
  if state.phase ~= "day" then input.hide_touch("call_night") end
  local panel, again = { anchor = "bottom", w = 660 }, { { tr("Play again"), game.restart } }
  if state.playing then
    hud()
  elseif state.phase == "title" then
    local story = tr("By day, gather wood and stone, and hire defenders. Then hold the keep, for {1} nights.", raids.count())
    dialog(panel, tr("Outpost"), { story }, { { tr("Start"), function() emit("watch_begun") end } })
  elseif game.tick > state.entered + ENDING_TICKS and state.phase == "won" then
    dialog(panel, tr("Victory!"), { tr("The sun rises, and the keep still stands.") }, again)
  elseif game.tick > state.entered + ENDING_TICKS then
    local line = state.keep:alive() and tr("The captain fell on night {1}.", state.night) or tr("The keep fell on night {1}.", state.night)
    dialog(panel, tr("Defeat"), { line }, again)
  end
end)

-- A ring marks what a swing would strike, and an arrow a post to hire at, the way home or the next thing to gather.
on("draw", function()
  if not state.playing then return end
  local resource = hero.resource()
  local goal = garrison.vacancy() or state.phase == "dusk" and state.keep or state.phase == "day" and not resource and hero.resource(1e4)
  if resource then draw.circle(resource.x, resource.y, 38, { color = "#ffd16640", outline = GOLD, scale_y = 0.6, layer = "dark" }) end
  if goal then waypoint.over(goal, goal.height or 20) end
end)
