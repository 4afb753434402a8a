-- Monsters that come out of the dark, drawn by noise, by a lit brazier or by an empty lamp.
local cave = require("cave")
local mind = require("monsters.mind")
local monsters = require("monsters.spawn")
local sight = require("cave.sight")

local NEAREST, FARTHEST = 9, 15
local EARSHOT = 110
local QUIET_SECONDS = 40

local hunters = {}

---Returns the middles of the floor cells that are a short walk from a hero, those out of view if there are any.
---@param hero Entity
---@return { x: number, y: number }[]
local function lairs(hero)
  local map, hidden, seen = state.cave, {}, {}
  local walk = map:distances({ map:cell(hero.x, hero.y) }, { blocked = cave.WALLS, max_cost = FARTHEST })
  local points = map:centers(walk:threshold(NEAREST, 0, 1):find(1))
  for i = 1, #points, 2 do
    local lair = { x = points[i], y = points[i + 1] }
    table.insert(sight.of(lair) == sight.IN_VIEW and seen or hidden, lair)
  end
  return #hidden > 0 and hidden or seen
end

---Sends some of the floor's monsters after the heroes.
---@param count integer
---@param cause "noise"|"dark"|"brazier"
function hunters.send(count, cause)
  local hero = world.first("standing")
  local spots = hero and not state.boss and lairs(hero) or {}
  if #spots == 0 then return end
  for _ = 1, count do
    local lair = state.chance:pick(spots)
    local monster = monsters.spawn(state.chance:weighted(cave.theme().monsters), lair.x, lair.y)
    monster.hunter = cause ~= "brazier"
    mind.wake(monster)
  end
  -- Monsters have come because of "noise", the "dark" or a "brazier".
  emit("hunters_came", cause)
end

---A noise wakes the monsters near it, and adds to `state.noise`. At 1, hunters come.
---@param x number
---@param y number
---@param loudness number
function hunters.hear(x, y, loudness)
  mind.wake_near(x, y, EARSHOT)
  state.noise = state.noise + loudness
  if state.noise >= 1 then
    state.noise = 0
    hunters.send(3, "noise")
  end
end

on("update", function(dt)
  if state.cave and state.noise > 0 then state.noise = math.max(0, state.noise - dt / QUIET_SECONDS) end
end)

return hunters
