-- What the other combat modules need to know about any unit.
local health = require("lib.combat.health")

local units = { FOE = { player = "enemy", enemy = "player" } }

---Whether an entity is a unit that is still in the fight.
---@param entity? Entity
---@return boolean
function units.fighting(entity)
  return entity ~= nil and entity:has_tag("unit") and health.living(entity)
end

---The id of one of a unit's clips. It is nil for a unit whose mod is off, which then does nothing.
---@param unit Entity
---@param name string
---@return string?
function units.clip(unit, name)
  local id = unit.clips[name]
  return id and defs.clip[id] and id
end

---The unit that a blow would hit now: its blocker if it has one, and otherwise its target.
---@param unit Entity
---@return Entity?
function units.victim(unit)
  local victim = unit.blocker or unit.target
  return victim and health.living(victim) and victim or nil
end

---Returns the units that have a tag, and removes the tag. Such tags mark units that need an update.
---@param tag string
---@return Entity[]
function units.take(tag)
  local marked = world.all(tag)
  for _, unit in ipairs(marked) do
    unit:set_tag(tag, false)
  end
  return marked
end

return units
