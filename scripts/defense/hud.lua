-- The bar below the field: the keep, gold, the wave, the cards and the pace.
local army = require("army")
local cursor = require("cursor")
local flow = require("flow")
local waves = require("waves")

local MUTED, GOLD, RED, PLATE = "#b3abcf", "#ffd166", "#ff7b7b", "#34304f"
local ROOMY_CARDS, CARDS_WIDTH = 5, 660

define("sheet", "icons", { image = "icons.png", w = 64, h = 64 })
define("sheet", "portraits", { image = "portraits.png", w = 128, h = 128 })

define("theme", "default", {
  panel = "#211e34f5", outline = "#5a5285", button = PLATE, accent = GOLD, on_accent = "#211e34", muted = MUTED, text = "#f6f1e4",
  move_sound = "select.wav", accept_sound = "select.wav",
})

-- The bar is declared in every tick, so the options that never change are made once.
local BAR = { x = 0, y = 640, anchor = "top_left", w = 1280, h = 80, layout = "row", align = "center", padding = 10, gap = 6, focus = false }
local HINT, HINT_TEXT = { x = 640, y = 620, anchor = "center", padding = 6, color = "#211e34d8" }, { text_size = 17 }
local HEART, COIN, FLAG = { frame = 0, w = 30 }, { frame = 1, w = 30 }, { frame = 2, w = 30 }
local FIGURE, LOW_HEALTH = { text_size = 25, font = "bold", w = 48 }, { text_size = 25, font = "bold", w = 48, color = RED }
local PURSE = { text_size = 25, font = "bold", w = 62, color = GOLD }
local TALLY, CALL = { w = 160, text_size = 19, align = "center", color = MUTED }, { id = "next_wave", w = 160, h = 48, text_size = 17, color = GOLD }
local CAPTION, NAME, SMALL_NAME = { gap = 0 }, { text_size = 15 }, { text_size = 12 }
local COST, TOO_DEAR = { text_size = 21, font = "bold", color = GOLD }, { text_size = 21, font = "bold", color = RED }

---@param def table
---@param chosen boolean
---@param count integer of cards. With many, they narrow and lose their names.
local function card(def, chosen, count)
  local cost, width, roomy = rules.placement_cost(def), math.min(156, CARDS_WIDTH / count - 6), count < ROOMY_CARDS
  local options = { id = def.id, layout = "row", align = "center", w = width, h = 62, padding = 4, gap = 4, color = chosen and "#7a6236" or PLATE }
  if ui.cell(options, function()
    local frame = type(def.portrait) == "number" and def.portrait or nil
    local picture = frame and "portraits" or def.portrait or def.sprite
    if picture then
      ui.image(picture, { frame = frame, w = roomy and 54 or 44, alpha = state.gold >= cost and 1 or 0.6 })
    end
    ui.group(CAPTION, function()
      if count <= ROOMY_CARDS then
        ui.label(def.name, roomy and NAME or SMALL_NAME)
      end
      ui.label(cost, state.gold >= cost and COST or TOO_DEAR)
    end)
  end) then
    state.card = def.id
  end
end

---@param label string
---@param id string
---@param on boolean
---@return boolean on
local function switch(label, id, on)
  return ui.button(label, { id = id, w = 56, h = 48, text_size = 18, font = "bold", color = on and GOLD or nil }) ~= on
end

local function pace()
  local seconds = waves.countdown()
  if not seconds then
    ui.label(tr("Enemies: {1}", state.unsent + world.count("enemy")), TALLY)
  elseif ui.button(tr("Send wave ({1})", math.ceil(seconds)), CALL) then
    waves.call()
  end
  local paused, doubled = switch("II", "pause", state.paused), switch("×2", "double_speed", state.doubled)
  if paused ~= state.paused or doubled ~= state.doubled then
    flow.set_pace(paused, doubled)
  end
end

local function bar()
  ui.image("icons", HEART)
  ui.label(state.base_health, state.base_health <= 3 and LOW_HEALTH or FIGURE)
  ui.image("icons", COIN)
  ui.label(math.floor(state.gold), PURSE)
  ui.image("icons", FLAG)
  ui.label(state.wave .. "/" .. #state.map.waves, FIGURE)
  ui.space()
  local cards, chosen = army.cards(), cursor.card()
  for _, def in ipairs(cards) do
    card(def, def == chosen, #cards)
  end
  ui.space()
  pace()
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
  ui.panel(BAR, bar)
  local text = hint()
  if text then
    ui.panel(HINT, function() ui.label(" " .. text .. " ", HINT_TEXT) end)
  end
  if state.paused then
    ui.label(tr("Paused"), { x = 640, y = 44, anchor = "center", text_size = 40, font = "bold", color = GOLD, outline = "#211e34" })
  end
end)
