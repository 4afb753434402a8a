-- What all things in a cave have in common.
local things = {}

---Spawns a thing that lasts until the heroes leave the floor.
---@param kind Kind
---@param fields table
---@return any
function things.spawn(kind, fields)
  fields.kind = kind
  local thing = world.spawn(fields)
  thing:set_tag("on_floor")
  -- A hero, monster, place, pickup, shot, bomb, flare, trap, ball or warning has been made. Its `kind` says which.
  emit("appeared", thing)
  return thing
end

---@param thing Thing
---@param pose Pose
function things.pose(thing, pose)
  if thing.pose == pose then return end
  thing.pose = pose
  -- A creature has begun to do something else, such as "walk" or "windup".
  emit("posed", thing, pose)
end

---Returns the direction from one place to another, and the distance.
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return number dx, number dy, number distance
function things.toward(from, to)
  local dx, dy = to.x - from.x, to.y - from.y
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance == 0 then return 1, 0, 0 end
  return dx / distance, dy / distance, distance
end

---@param dx number
---@param dy number
---@param degrees number
---@return number dx, number dy
function things.turn(dx, dy, degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return dx * cos - dy * sin, dx * sin + dy * cos
end

---Draws one id, by its share.
---@param weights Weights
---@param chance Stream
---@return string?
function things.draw(weights, chance)
  local total = 0
  for _, weight in pairs(weights) do total = total + weight end
  local roll = chance:number(0, total)
  for id, weight in pairs(weights) do
    roll = roll - weight
    if roll < 0 then return id end
  end
end

return things
