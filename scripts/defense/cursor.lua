-- The cell that the player points at, by mouse, finger, keys or stick; the orders given there; and the preview of a placement.
local army = require("army")
local board = require("board")
local flow = require("flow")
local ranks = require("ranks")
local waves = require("waves")

local cursor = {}

local REPEAT_AFTER, REPEAT_EVERY, NUMBERED_CARDS = 16, 5, 6
local ALLOWED, REFUSED = "#ffffff", "#ff6b6b"

state.cursor = { column = 10, row = 5, held = 0 }
state.card = "warrior"

---@return table def of the chosen card
function cursor.card()
  return defs.unit[state.card] or army.cards()[1]
end

---@return boolean
local function on_board()
  return state.cursor.row <= board.ROWS
end

local function move()
  local at = state.cursor
  local dx, dy = math.floor(input.axis("left", "right") + 0.5), math.floor(input.axis("up", "down") + 0.5)
  at.held = (dx ~= 0 or dy ~= 0) and at.held + 1 or 0
  if input.pointer_moved() or input.pressed("ui_click") then
    local column, row = board.cell(input.pointer())
    at.column, at.row = math.max(1, math.min(column, board.COLUMNS)), math.max(1, row)
  elseif at.held == 1 or at.held > REPEAT_AFTER and at.held % REPEAT_EVERY == 0 then
    at.column, at.row = math.max(1, math.min(at.column + dx, board.COLUMNS)), math.max(1, math.min(at.row + dy, board.ROWS))
  end
end

local function choose_card()
  local step, number = (input.pressed("next_card") and 1 or 0) - (input.pressed("previous_card") and 1 or 0), nil
  for i = 1, NUMBERED_CARDS do
    number = input.pressed("card_" .. i) and i or number
  end
  if step == 0 and not number then
    return
  end
  local cards, present = army.cards(), cursor.card()
  for i, def in ipairs(cards) do
    number = number or def == present and (i - 1 + step) % #cards + 1 or nil
  end
  state.card = (cards[number] or present).id
end

---@param arrived boolean whether the cursor came to its cell in this tick
local function give_orders(arrived)
  local column, row = state.cursor.column, state.cursor.row
  local placing, retreating = input.pressed("place") and on_board(), input.pressed("retreat")
  local unit = (placing or retreating) and army.at(column, row)
  if placing and unit then
    -- A finger cannot hover, so its first tap on a unit only shows what a second one would cost.
    if not (arrived and input.device == "touch") then ranks.promote(unit) end
  elseif placing then
    army.place(cursor.card(), column, row)
  elseif unit then
    army.retreat(unit)
  end
  if input.pressed("next_wave") then
    waves.call()
  end
  if input.pressed("pause") or input.pressed("double_speed") then
    flow.set_pace(state.paused ~= input.pressed("pause"), state.doubled ~= input.pressed("double_speed"))
  end
end

-- In `update`, so that a click which a widget has used is not also an order.
on("update", function()
  if state.phase == "BATTLE" then
    local column, row = state.cursor.column, state.cursor.row
    move()
    choose_card()
    give_orders(column ~= state.cursor.column or row ~= state.cursor.row)
  end
  if input.device == "touch" and not (state.phase == "BATTLE" and army.at(state.cursor.column, state.cursor.row)) then
    input.hide_touch("retreat")
  end
end)

---The unit whose range is shown: the unit under the cursor, or the chosen card where the ground suits it.
---@return Entity|table|nil
function cursor.previewed()
  local column, row, card = state.cursor.column, state.cursor.row, cursor.card()
  return army.at(column, row) or board.terrain(state.map, column, row) == card.terrain and card or nil
end

-- Marks the ground that the chosen card can stand on.
on("late_update", function()
  local terrain = state.phase == "BATTLE" and cursor.card().terrain or nil
  if terrain ~= state.marked then
    state.marked = terrain
    world.each("mark", function(mark)
      mark.hidden = mark.terrain ~= terrain
    end)
  end
end)

on("scenery_built", function() state.marked = "nothing yet" end)

on("draw", function()
  if state.phase ~= "BATTLE" or not on_board() then
    return
  end
  local column, row, card = state.cursor.column, state.cursor.row, cursor.card()
  local x, y = board.place(column, row)
  local unit, shown = army.at(column, row), cursor.previewed()
  local color = (unit or not army.objection(card, column, row)) and ALLOWED or REFUSED
  local frame = not shown and "#ffffff" or color == REFUSED and REFUSED or "#ffc233"
  draw.rect(x - 30, y - 36, 60, 60, {
    color = frame .. "28", outline = frame, line_width = 3, radius = 10, alpha = shown and 1 or 0.6, layer = "markers",
  })
  if shown and shown.range then
    local ring = color == REFUSED and REFUSED or shown.healer and "#7dffb0" or "#4fb2ff"
    draw.circle(x, y, shown.range, { color = ring .. "20", outline = ring .. "e0", line_width = 2, layer = "markers" })
  end
  if shown == card and card.sprite then
    draw.sprite(card.sprite, x, y, { scale = card.scale, origin_y = card.origin_y, flip_x = true, alpha = 0.65, color = color, layer = "air" })
  end
end)

return cursor
