-- The line above the bar, which says what the thing under the pointer is and what can be done with it.
local army = require("army")
local cursor = require("cursor")
local keys = require("lib.hud.keys")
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
---@return string
local function orders(unit)
  local cost, refund = rules.promotion_cost(unit), rules.refund(unit)
  local promote = cost and tr("{1} Promote for {2} gold", input.icon("place"), cost) or tr("It has the highest rank")
  local retreat = tr("{1} Retreat for {2} gold", input.icon("retreat"), refund)
  return ("%s   ·   %s\n%s   ·   %s"):format(unit.name or unit.def.id, figures(unit), promote, retreat)
end

---@return string
local function first_steps()
  if input.device == "mouse" or input.device == "touch" then
    return tr("Choose a card, then a blue mark. Warriors block the road; the rest stand on stone posts.")
  end
  return tr("{1} Choose a unit    {2} Place it on a blue mark    {3} Send the wave",
    input.icon("previous_card", "next_card"), input.icon("place"), input.icon("next_wave"))
end

---@return string?
local function hint()
  local unit, pad, hovered = army.at(state.cursor.column, state.cursor.row), input.device == "gamepad", ui.hovered() or ""
  local def, seconds = defs.unit[hovered:match("[^@]*")], waves.countdown()
  local bonus = seconds and rules.haste_bonus(state.wave + 1, seconds) or 0
  if def then
    return describe(def)
  elseif unit then
    return orders(unit)
  elseif state.wave == 0 then
    return first_steps()
  elseif bonus > 0 then
    return tr("Send the next wave now for {1} gold.", bonus)
  end
  return pad and describe(cursor.card()) or nil
end

on("ui", function()
  local text = state.phase == "BATTLE" and hint()
  if state.phase == "BATTLE" then ui.group({ anchor = "top_right" }, keys.menu) end
  if text then
    ui.panel(PANEL, function() ui.label(text, TEXT) end)
  end
end)
