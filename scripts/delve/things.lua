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

---@param dx number
---@param dy number
---@param degrees number
---@return number dx, number dy
function things.turn(dx, dy, degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return dx * cos - dy * sin, dx * sin + dy * cos
end

return things
