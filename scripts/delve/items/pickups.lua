-- Items on the ground, which fly to a hero who comes near.
local cave = require("cave")
local pack = require("items.pack")
local things = require("things")

local PULL_RANGE, PULL_SPEED = 30, 190

local pickups = {}

---@param pickup Entity
---@param delay number
---@param leaver? Hero It is not picked up until this hero has walked away
local function await_hero(pickup, delay, leaver)
  world.watch(pickup, PULL_RANGE, "standing", leaver and "pickup_left" or "pickup_reached", delay, { leaving = leaver })
end

---@param id string
---@param x number
---@param y number
---@return Entity
local function lay(id, x, y)
  return things.spawn("pickup", { def = defs.item[id], item = id, x = x, y = y, tags = { "pickup" } })
end

---Throws some items on the ground about a point.
---@param id string
---@param count integer
---@param x number
---@param y number
function pickups.scatter(id, count, x, y)
  for _ = 1, count do
    local pickup = lay(id, x, y)
    local dx, dy = things.turn(math.random(6, 18), 0, math.random(360))
    if not cave.is_wall(x + dx, y + dy) then pickup:tween({ x = x + dx, y = y + dy }, 0.3) end
    await_hero(pickup, 0.4)
  end
end

---@param hero Hero
---@param item ItemDef
---@return boolean
local function wants(hero, item)
  if item.kind ~= "treasure" then return inventory.room(hero, item.id) > 0 end
  return item.effect ~= "heal" or hero.hp < hero.max_hp
end

on("dropped", function(hero, item) await_hero(lay(item.id, hero.x, hero.y), 0, hero) end)

-- The hero who dropped or could not carry an item has walked away from it.
on("pickup_left", function(pickup) await_hero(pickup, 0) end)

-- A hero has come near an item on the ground.
on("pickup_reached", function(pickup, hero)
  local item = defs.item[pickup.item]
  if item and wants(hero, item) then return steer.home(pickup, hero, PULL_SPEED, { done = "pickup_arrived" }) end
  if not item or item.kind == "treasure" then return await_hero(pickup, 0.5) end
  pack.refuse(hero, tr("Your pack is full"))
  await_hero(pickup, 0, hero)
end)

-- An item has flown to a hero.
on("pickup_arrived", function(pickup, hero)
  local item = defs.item[pickup.item]
  local taken = item and (item.kind == "treasure" and rules.apply_item(hero, item) or item.kind ~= "treasure" and pack.add(hero, item.id))
  if not taken then return await_hero(pickup, 0.5) end
  -- A hero has picked something up.
  emit("collected", hero, item)
  pickup:destroy()
end)

return pickups
