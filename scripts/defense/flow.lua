-- The phases MENU, BATTLE, VICTORY and DEFEAT, the keep's health, and the speed of play.
local board = require("board")
local combat = require("lib.combat")
local scenery = require("scenery")
local waves = require("waves")

local flow = {}

state.phase = "MENU"
state.base_health = 0
state.paused = false
state.doubled = false
progress.stars = {}

---@param paused boolean
---@param doubled boolean
function flow.set_pace(paused, doubled)
  state.paused, state.doubled = paused, doubled
  world.speed = paused and 0 or doubled and 2 or 1
end

---@param phase string
local function enter(phase)
  state.phase = phase
  flow.set_pace(false, false)
  -- The game has moved to another phase.
  emit("phase_entered", phase)
end

---@param map table
function flow.show(map)
  waves.stop()
  world.clear()
  state.map = map
  scenery.build(map)
end

function flow.to_menu()
  flow.show(board.maps()[1])
  enter("MENU")
end

---@param map table
function flow.start(map)
  flow.show(map)
  state.gold, state.base_health, state.cheated = map.gold, math.floor(tune.base_health), false
  waves.start()
  enter("BATTLE")
end

---@return table? map that follows the present one
function flow.next_map()
  local maps = board.maps()
  for i, map in ipairs(maps) do
    if map == state.map then
      return maps[i + 1]
    end
  end
end

---How many stars of three a victory earns: all for a keep that is untouched, and two for one at half health or more.
---@return integer
function rules.stars()
  local left = state.base_health / math.floor(tune.base_health)
  return state.cheated and 0 or left >= 1 and 3 or left >= 0.5 and 2 or 1
end

on("start", flow.to_menu)

on("unit_arrived", function(enemy)
  if enemy.side ~= "enemy" or enemy.dead then
    return
  end
  combat.remove(enemy)
  if state.phase ~= "BATTLE" then
    return
  end
  state.base_health = math.max(0, state.base_health - (enemy.harm or 1))
  -- An enemy has reached the keep.
  emit("keep_hit", enemy)
  if state.base_health == 0 then
    waves.stop()
    enter("DEFEAT")
    game.report("lost")
  end
end)

on("waves_beaten", function()
  waves.stop()
  progress.stars[state.map.id] = math.max(progress.stars[state.map.id] or 0, rules.stars())
  enter("VICTORY")
  if not flow.next_map() then
    game.report("won")
  end
end)

return flow
