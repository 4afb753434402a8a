-- A monster's mind is a task: hunt the nearest hero round the walls, attack, and begin again. A hard blow starts it afresh.
local cave = require("cave")
local sight = require("cave.sight")
local things = require("things")
require("cave.trail")

local GLANCE_SECONDS = 0.1
local NOTICE = 120
local STAGGER_SECONDS = 0.28
local STEADY_SECONDS = 1.1

local mind = {}

---Follows the trail until a hero is in range and in the open, and returns that hero. It waits.
---@param monster Monster
---@param range number
---@return Hero
function mind.hunt(monster, range)
  while true do
    local hero, distance = world.nearest(monster.x, monster.y, 600, "standing")
    if hero and distance <= range and cave.clear_between(monster, hero) then
      steer.stop(monster)
      return hero --[[@as Hero]]
    end
    if hero then
      local wading = not monster.flies and cave.at(monster.x, monster.y) == cave.LIQUID
      steer.flow(monster, state.trail, monster.speed * (wading and cave.theme().liquid.speed or 1), { stay = true })
      monster.flip_x = hero.x < monster.x
    else
      steer.stop(monster)
    end
    things.pose(monster, hero and "walk" or "idle")
    task.wait(GLANCE_SECONDS)
  end
end

---One attack by a monster on a hero, from its warning to its recovery. It waits.
---@param monster Monster
---@param hero Hero
function rules.monster_attack(monster, hero)
  task.call(monster.attack, monster, hero)
end

---@param monster Monster
---@param delay number
local function think(monster, delay)
  task.wait(delay)
  if monster.mind then return task.call(monster.mind, monster) end
  while true do
    local hero = task.call(mind.hunt, monster, monster.range)
    task.call(rules.monster_attack, monster, hero)
    task.wait()
  end
end

---Ends whatever a monster is doing.
---@param monster Monster
function mind.stop(monster)
  if monster.thinking then monster.thinking:cancel() end
  if monster.warning then monster.warning:destroy() end
  monster.thinking, monster.warning = nil, nil
end

---@param monster Monster
function mind.wake(monster)
  if monster:has_tag("awake") or monster.hp <= 0 then return end
  monster:set_tag("awake")
  monster.thinking = task.spawn_for(monster, think, 0.2 + math.random() * 0.3)
  -- A monster has noticed the heroes.
  emit("woke", monster)
end

---Wakes the monsters within a distance of a point.
---@param x number
---@param y number
---@param range number
function mind.wake_near(x, y, range)
  for _, monster in ipairs(world.in_circle(x, y, range, "monster", { without = "awake" })) do
    if not monster.boss then mind.wake(monster --[[@as Monster]]) end
  end
end

on("view_changed", function()
  for _, hero in ipairs(world.all("standing")) do
    for _, monster in ipairs(world.in_circle(hero.x, hero.y, NOTICE, "monster", { without = "awake" })) do
      if not monster.boss and sight.of(monster) == sight.IN_VIEW then mind.wake_near(monster.x, monster.y, 40) end
    end
  end
end)

on("damaged", function(target)
  if target:has_tag("monster") then mind.wake(target) end
end)

---Whether a blow of some damage interrupts a monster. One that was just interrupted shrugs off the next, so none can be held helpless.
---@param monster Monster
---@param damage number
---@return boolean
function rules.staggers(monster, damage)
  return damage >= (monster.poise or 0) and state.seconds >= (monster.steady_until or 0)
end

on("staggered", function(monster)
  if monster.hp <= 0 then return end
  mind.stop(monster)
  things.pose(monster, "hurt")
  monster.steady_until = state.seconds + STEADY_SECONDS
  monster.thinking = task.spawn_for(monster, think, STAGGER_SECONDS)
end)

on("died", mind.stop)

return mind
