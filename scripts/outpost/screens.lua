-- The title, the HUD and the endings.
local garrison = require("garrison")
local hero = require("hero")
local nights = require("nights")
local sequence = require("lib.sequence")
local zones = require("lib.action.zones")

local GOLD, MUTED, RED = "#ffd166", "#b9b4d6", "#ff8f80"
local KEYS = { swing = tr("Space"), shield = "Shift", call_night = "N", hire = "1, 2, 3", "1", "2", "3" }
local PAD = { swing = "A", shield = "LT", call_night = "Y", hire = tr("D-pad"), "←", "↑", "→" }

define("sheet", "portraits", { image = "defense:portraits.png", w = 128, h = 128 })
define("theme", "default", {
  panel = "#1b1a33e8", outline = "#57508c", button = "#38345f", accent = GOLD, on_accent = "#211e34", muted = MUTED, radius = 10,
  move_sound = "defense:select.wav", accept_sound = "defense:select.wav",
})

local function key(action) return (input.device == "gamepad" and PAD or KEYS)[action] end
local function affordable(id) return inventory.has(state.stores, rules.hire_cost(defs.unit[id])) end
local function row(body) ui.group({ layout = "row", align = "center", gap = 6 }, body) end

---@return boolean
local function can_hire()
  for _, id in ipairs(garrison.FOR_HIRE) do
    if affordable(id) then return garrison.post(1e6) ~= nil end
  end
  return false
end

---@return string heading
---@return string objective
local function objective()
  local zone, left = zones.locked(), math.ceil(sequence.remaining(state.clock) or 0)
  if state.phase == "night" then
    local wave, waves = zone and math.max(1, zone.waves.number) or 1, zone and #zone.waves.groups or 1
    local heading = tr("Night {1} of {2}  ·  wave {3} of {4}", state.night, nights.count(), wave, waves)
    for _, raider in ipairs(world.all("enemy")) do
      if raider.projectile then return heading, tr("Hold {1} to turn the witch's hexes back", key("shield")) end
    end
    return heading, tr("Defend the keep: hold {1} to fight", key("swing"))
  elseif state.phase == "dusk" then
    return tr("Dusk  ·  {1} s", left), tr("Get back to the keep: the wards are rising")
  end
  local heading = tr("Day {1} of {2}  ·  {3} s", state.night, nights.count(), left)
  if can_hire() then return heading, tr("Stand at a post by the keep and hire with {1}", key("hire")) end
  return heading, tr("Hold {1} by trees and rocks. Far ones give more", key("swing"))
end

local function card(number, def)
  local able = affordable(def.id)
  ui.panel({ layout = "row", align = "center", padding = 7, gap = 8, w = 270, outline = able and GOLD or nil }, function()
    ui.image("portraits", { frame = def.portrait, w = 52, alpha = able and 1 or 0.45 })
    ui.group({ gap = 0 }, function()
      ui.label("[" .. key(number) .. "] " .. def.name, { text_size = 17, font = "bold" })
      ui.label(def.about, { text_size = 14, color = MUTED })
      row(function()
        for _, price in ipairs(rules.hire_cost(def)) do
          ui.image(defs.item[price.item].icon, { w = 16 })
          ui.label(price.count, { text_size = 16, font = "bold", color = inventory.count(state.stores, price.item) < price.count and RED or GOLD })
        end
      end)
    end)
  end)
end

local function hud()
  local heading, line = objective()
  ui.panel({ anchor = "top", w = 520, padding = 8, gap = 2 }, function()
    ui.label(heading, { font = "bold", color = GOLD, align = "center" })
    ui.label(line, { text_size = 18, align = "center" })
  end)
  ui.panel({ anchor = "top_left", padding = 10, gap = 4 }, function()
    for _, bar in ipairs { { tr("Keep"), state.keep, "#4fb2ff" }, { tr("Captain"), state.hero, "#5fe08a" } } do
      row(function()
        ui.label(bar[1], { text_size = 17, w = 70 })
        ui.bar(bar[2].hp / bar[2].max_hp, { w = 150, h = 12, color = bar[3] })
      end)
    end
  end)
  ui.panel({ anchor = "top_right", layout = "row", align = "center", padding = 12 }, function()
    for _, item in ipairs { "wood", "stone" } do
      ui.image(defs.item[item].icon, { w = 32 })
      ui.label(inventory.count(state.stores, item), { text_size = 26, font = "bold", w = 48 })
    end
  end)
  if state.phase ~= "night" or can_hire() then
    ui.group({ anchor = "bottom", layout = "row" }, function()
      for number, id in ipairs(garrison.FOR_HIRE) do card(number, defs.unit[id]) end
    end)
  end
  if state.phase == "day" then
    ui.label(tr("[{1}] Call the night", key("call_night")), { anchor = "bottom_right", text_size = 17, font = "bold", outline = "#211e34" })
  end
end

local function dialog(title, color, lines, button, act)
  ui.panel({ anchor = "bottom", w = 620, padding = 20, gap = 6 }, function()
    ui.label(title, { text_size = 54, font = "bold", color = color, align = "center" })
    for _, line in ipairs(lines) do ui.label(line, { text_size = 19, align = "center" }) end
    ui.space(6)
    if ui.button(button, { focus = true }) then act() end
    if ui.button(tr("Quit")) then game.quit() end
  end)
end

on("ui", function()
  if state.playing then
    hud()
  elseif state.phase == "title" then
    dialog(tr("Outpost"), GOLD, {
      tr("By day, gather wood and stone, and hire defenders."), tr("By night, the wards shut you in with the raiders."),
      tr("Hold the keep for {1} nights.", nights.count()), tr("Sword: {1}     Shield: {2}     Hire: {3}", key("swing"), key("shield"), key("hire")),
    }, tr("Start"), nights.begin)
  elseif state.ending_shown and state.phase == "won" then
    dialog(tr("Victory!"), GOLD, { tr("The sun rises, and the keep still stands.") }, tr("Play again"), game.restart)
  elseif state.ending_shown then
    local line = state.keep:alive() and tr("The captain fell on night {1}.", state.night) or tr("The keep fell on night {1}.", state.night)
    dialog(tr("Defeat"), RED, { line }, tr("Play again"), game.restart)
  end
end)

-- The pause lets the ending be seen, and keeps a last swing from pressing a button.
on("phase_entered", function()
  if not state.playing then after(1.2, "ending_due") end
end)
on("ending_due", function() state.ending_shown = true end)

-- Rings mark what a swing would strike, and the post that a hire would take or that the captain should make for.
on("draw", function()
  if not state.playing then return end
  local hiring = can_hire()
  for _, e in pairs { resource = hero.resource(), post = garrison.post(hiring and 1e6 or nil) } do
    draw.circle(e.x, e.y + 4, 34 + 2 * math.sin(game.tick / 8), {
      color = "#ffd16640", outline = GOLD, line_width = 3, scale_y = 0.65, layer = "ground", order = 1,
    })
  end
end)
