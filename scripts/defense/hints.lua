-- The line above the bar, which says what the thing under the pointer is and what can be done with it.
local army = require("army")
local cursor = require("cursor")
local waves = require("waves")

local PANEL, TEXT = { x = 640, y = 638, anchor = "bottom", padding = 10, color = "#211e34e8" }, { text_size = 18, align = "center" }

---@param unit Entity|table a unit or its definition
---@return string
local function figures(unit)
  local health = unit.hp and math.ceil(unit.hp) .. " / " .. unit.max_hp or unit.max_hp
  return unit.healer and tr("Health {1}   Healing {2}", health, unit.attack or 0) or tr("Health {1}   Attack {2}", health, unit.attack or 0)
end

---@param def table
---@return string
local function describe(def)
  return ("%s   ·   %s\n%s"):format(def.name or def.id, figures(def), def.about or "")
end

---@param unit Entity
---@param pad boolean
---@return string
local function orders(unit, pad)
  local cost, refund = rules.promotion_cost(unit), rules.refund(unit)
  local promote = not cost and tr("It has the highest rank") or pad and tr("A: promote for {1} gold", cost) or tr("Click: promote for {1} gold", cost)
  local retreat = pad and tr("X: retreat for {1} gold", refund) or tr("Right click or R: retreat for {1} gold", refund)
  return ("%s   ·   %s\n%s   ·   %s"):format(unit.name or unit.def.id, figures(unit), promote, retreat)
end

---@return string?
local function hint()
  local unit, pad, hovered = army.at(state.cursor.column, state.cursor.row), input.device == "gamepad", ui.hovered() or ""
  local def, seconds = defs.unit[hovered:match("[^@]*")], waves.countdown()
  local bonus = seconds and rules.haste_bonus(state.wave + 1, seconds) or 0
  if def then
    return describe(def)
  elseif unit then
    return orders(unit, pad)
  elseif state.wave == 0 then
    return pad and tr("LB / RB: choose a unit.  A: place it.  Y: send the wave.")
      or tr("Choose a card, then click a blue mark. Warriors block the road; the rest stand on stone posts.")
  elseif bonus > 0 then
    return tr("Send the next wave now for {1} gold.", bonus)
  end
  return pad and describe(cursor.card()) or nil
end

on("ui", function()
  local text = state.phase == "BATTLE" and hint()
  if text then
    ui.panel(PANEL, function() ui.label(text, TEXT) end)
  end
end)
