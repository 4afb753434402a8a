-- Plays each map from a build order, with the pointer: it replaces whoever falls, and spends what is left on promotions.
local army = require("army")
local board = require("board")

-- unit, column, row
local ORDERS = {
  meadow = {
    { "warrior", 14, 5 }, { "archer", 14, 6 }, { "archer", 15, 4 }, { "healer", 15, 7 }, { "pyromancer", 11, 6 }, { "warrior", 15, 5 },
    { "archer", 17, 7 }, { "warrior", 16, 6 }, { "pyromancer", 11, 4 },
  },
  frost = {
    { "warrior", 16, 6 }, { "archer", 15, 6 }, { "pyromancer", 17, 7 }, { "warrior", 17, 6 }, { "healer", 17, 5 }, { "archer", 15, 4 },
    { "pyromancer", 13, 7 }, { "warrior", 16, 7 }, { "warrior", 16, 5 }, { "archer", 13, 4 }, { "archer", 14, 9 }, { "warrior", 18, 6 },
  },
}
local PAUSE_TICKS, MOVE_EVERY = 50, 8

state.waited = 0

---@param map table
---@return table? def
---@return integer column
---@return integer row
local function next_order(map)
  for _, order in ipairs(ORDERS[map.id] or {}) do
    if not army.at(order[2], order[3]) then
      return defs.unit[order[1]], order[2], order[3]
    end
  end
  return nil, 0, 0
end

---@param gold number
---@return Entity?
local function next_promotion(gold)
  for _, unit in ipairs(world.all("player")) do
    if (rules.promotion_cost(unit) or math.huge) <= gold then
      return unit
    end
  end
end

---@param seen table
local function command(seen)
  local def, column, row = next_order(seen.map)
  local veteran = not def and next_promotion(seen.gold)
  if def and seen.gold >= rules.placement_cost(def) then
    if seen.card ~= def.id then
      bot.click(def.id)
    else
      bot.point(board.place(column, row))
      bot.press("place")
    end
  elseif veteran then
    bot.point(veteran.x, veteran.y)
    bot.press("place")
  elseif not seen.doubled then
    bot.press("double_speed")
  elseif seen.resting then
    bot.press("next_wave")
  end
end

on("update", function()
  local seen = game.state
  -- A pause on each screen, for anyone watching.
  state.waited = seen.phase == "BATTLE" and 0 or state.waited + 1
  if seen.phase == "BATTLE" and game.tick % MOVE_EVERY == 0 then
    command(seen)
  elseif state.waited > PAUSE_TICKS then
    bot.press("ui_accept")
  end
end)
