-- `state.trail` is a flow field that leads to the heroes round the walls. All that hunt share it, however many they are.
local cave = require("cave")

local FRESH_TICKS = 12
local LENGTH = 30
local COSTS = { [cave.LIQUID] = 2 }

on("view_changed", function() state.trail_is_old = true end)

on("update", function()
  if game.tick % FRESH_TICKS ~= 0 or not state.trail_is_old or world.count("awake") + world.count("mite") == 0 then return end
  local goals = {}
  for i, hero in ipairs(world.all("standing")) do goals[2 * i - 1], goals[2 * i] = state.cave:cell(hero.x, hero.y) end
  if #goals > 0 then
    state.cave:flow(goals, { blocked = cave.WALLS, costs = COSTS, diagonal = true, max_cost = LENGTH, into = state.trail })
  end
  state.trail_is_old = false
end)
