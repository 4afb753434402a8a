-- The bar below the field: the keep, gold, the wave, the cards and the pace.
local army = require("army")
local cursor = require("cursor")
local flow = require("flow")
local waves = require("waves")

local MUTED, GOLD, RED, PLATE = "#b3abcf", "#ffd166", "#ff7b7b", "#34304f"
local HEART, COIN, FLAG = 0, 1, 2
local ROOMY_CARDS, CARDS_WIDTH = 5, 660

define("sheet", "icons", { image = "icons.png", w = 64, h = 64 })
define("sheet", "portraits", { image = "portraits.png", w = 128, h = 128 })

define("theme", "default", {
  panel = "#211e34f5", border = "#5a5285", button = PLATE, accent = GOLD, on_accent = "#211e34", muted = MUTED, text = "#f6f1e4",
  move_sound = "select.wav", accept_sound = "select.wav",
})

---@param icon integer
---@param value string|number
---@param width number
---@param color? string
local function figure(icon, value, width, color)
  ui.group({ direction = "row", align = "center", gap = 5, w = width }, function()
    ui.image("icons", { frame = icon, w = 30 })
    ui.label(value, { size = 25, font = "bold", color = color })
  end)
end

---@param def table
---@param count integer of cards. With many, they narrow and lose their names.
local function card(def, count)
  local cost, chosen = rules.placement_cost(def), def == cursor.card()
  local affordable, width = state.gold >= cost, math.min(156, CARDS_WIDTH / count - 6)
  local options = {
    id = def.id, direction = "row", align = "center", w = width, h = 64, padding = 4, gap = 3, color = chosen and "#6b5a3a" or PLATE,
  }
  if ui.cell(options, function()
    local picture = def.portrait and "portraits" or def.sprite
    if picture then
      ui.image(picture, { frame = def.portrait, w = count < ROOMY_CARDS and 54 or 40, alpha = affordable and 1 or 0.6 })
    end
    ui.group({ gap = 0 }, function()
      if count <= ROOMY_CARDS then
        ui.label(def.name, { size = count < ROOMY_CARDS and 15 or 13, color = chosen and "#ffffff" or MUTED })
      end
      ui.label(cost, { size = 21, font = "bold", color = affordable and GOLD or RED })
    end)
  end) then
    state.card = def.id
  end
end

local function pace()
  local seconds = waves.countdown()
  local label = seconds and tr("Send wave ({1})", math.ceil(seconds)) or tr("Enemies: {1}", state.unsent + world.count("enemy"))
  if ui.button(label, { id = "next_wave", w = 160, h = 48, size = 17, disabled = not seconds }) then
    waves.call()
  end
  if ui.button("II", { id = "pause", w = 52, h = 48, size = 18, font = "bold", color = state.paused and GOLD or nil }) then
    flow.set_pace(not state.paused, state.doubled)
  end
  if ui.button("×2", { id = "double_speed", w = 56, h = 48, size = 18, font = "bold", color = state.doubled and GOLD or nil }) then
    flow.set_pace(state.paused, not state.doubled)
  end
end

---@return string?
local function hint()
  local unit, pad = army.at(state.cursor.column, state.cursor.row), input.device == "gamepad"
  local hovered = defs.unit[ui.hovered() or ""]
  if hovered then
    return hovered.about
  elseif unit then
    local how = pad and tr("X: retreat for {1} gold", rules.refund(unit)) or tr("Right click or R: retreat for {1} gold", rules.refund(unit))
    return ("%s  %d / %d   ·   %s"):format(unit.name or unit.def.id, math.ceil(unit.hp), unit.max_hp, how)
  elseif state.wave == 0 then
    return pad and tr("LB / RB: choose a unit.  A: place it.  Y: send the wave.") or tr("Choose a card, then click a marked place.")
  end
  return pad and cursor.card().about or nil
end

on("ui", function()
  if state.phase ~= "BATTLE" then
    return
  end
  local bar = { x = 0, y = 640, anchor = "top_left", w = 1280, h = 80, direction = "row", align = "center", padding = 8, gap = 6, focus = false }
  ui.panel(bar, function()
    ui.space(2)
    figure(HEART, state.base_health, 78, state.base_health <= 3 and RED or nil)
    figure(COIN, math.floor(state.gold), 96, GOLD)
    figure(FLAG, state.wave .. "/" .. #state.map.waves, 90)
    ui.space()
    local cards = army.cards()
    for _, def in ipairs(cards) do
      card(def, #cards)
    end
    ui.space()
    pace()
  end)
  local text = hint()
  if text then
    ui.label(text, { x = 640, y = 618, anchor = "center", size = 19, font = "bold", outline = "#211e34" })
  end
  if state.paused then
    ui.label(tr("Paused"), { x = 640, y = 44, anchor = "center", size = 40, font = "bold", color = GOLD, outline = "#211e34" })
  end
end)
