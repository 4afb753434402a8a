-- The bar below the field (the keep, gold, the wave, the cards and the pace), and a boss's health above it.
local army = require("army")
local cursor = require("cursor")
local flow = require("flow")
local portrait = require("portrait")
local waves = require("waves")

local MUTED, GOLD, RED, PLATE = "#b3abcf", "#ffd166", "#ff7b7b", "#34304f"
local ROOMY_CARDS, CARDS_WIDTH = 5, 680

define("sheet", "icons", { image = "icons.png", w = 64, h = 64 })

define("theme", "default", {
  panel = "#211e34f5", outline = "#5a5285", button = PLATE, accent = GOLD, on_accent = "#211e34", muted = MUTED, text = "#f6f1e4",
  move_sound = "select.wav", accept_sound = "select.wav",
})

-- The bar is declared in every tick, so the options that never change are made once.
local BAR = { x = 0, y = 640, anchor = "top_left", w = 1280, h = 80, layout = "row", align = "center", padding = 8, gap = 4, focus = false }
local BOSS = { anchor = "top", layout = "row", align = "center", padding = 8, focus = false }
local BOSS_NAME, BOSS_BAR = { text_size = 19, font = "bold" }, { w = 360, h = 14, color = "#ff5d5d" }
local PAUSED = { x = 640, y = 100, anchor = "center", align = "center", text_size = 40, font = "bold", color = GOLD, outline = "#211e34" }
local HEART, COIN, FLAG = { frame = 0, w = 30 }, { frame = 1, w = 30 }, { frame = 2, w = 30 }
local FIGURE, LOW_HEALTH = { text_size = 25, font = "bold", w = 48 }, { text_size = 25, font = "bold", w = 48, color = RED }
local PURSE = { text_size = 25, font = "bold", w = 62, color = GOLD }
local TALLY, CALL = { w = 160, text_size = 19, align = "center", color = MUTED }, { id = "next_wave", w = 160, h = 48, text_size = 17, color = GOLD }
local CAPTION, NAME, SMALL_NAME = { gap = 0 }, { text_size = 16 }, { text_size = 14 }
local CHOSEN, UNCHOSEN = { padding = 3, color = GOLD, outline = GOLD }, { padding = 3, color = "#00000000", outline = "#00000000" }
local COST, TOO_DEAR = { text_size = 21, font = "bold", color = GOLD }, { text_size = 21, font = "bold", color = RED }

---@param def table
---@param chosen boolean
---@param count integer the number of cards. With many, they get narrower and lose their names.
local function card(def, chosen, count)
  local cost, width, roomy = rules.placement_cost(def), math.min(162, CARDS_WIDTH / count - 4), count < ROOMY_CARDS
  local options = { id = def.id, layout = "row", align = "center", w = width - 6, h = 58, padding = 3, gap = 4, color = PLATE }
  local function face()
    portrait(def, roomy and 50 or 34, state.gold >= cost and 1 or 0.6)
    ui.group(CAPTION, function()
      if count <= ROOMY_CARDS then
        ui.label(def.name, roomy and NAME or SMALL_NAME)
      end
      ui.label(cost, state.gold >= cost and COST or TOO_DEAR)
    end)
  end
  ui.panel(chosen and CHOSEN or UNCHOSEN, function()
    if ui.cell(options, face) then state.card = def.id end
  end)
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

on("ui", function()
  if state.phase ~= "BATTLE" then
    return
  end
  ui.panel(BAR, bar)
  local boss = world.first("boss")
  if boss then
    ui.panel(BOSS, function()
      ui.label(boss.name or boss.def.id, BOSS_NAME)
      ui.bar(boss.hp / boss.max_hp, BOSS_BAR)
    end)
  end
  if state.paused then
    ui.label(tr("Paused"), PAUSED)
  end
end)
