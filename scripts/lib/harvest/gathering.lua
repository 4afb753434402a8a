-- All harvesting goes through this module. It uses no positions or drawing, so it works in both 2D and 3D.
local drops = require("lib.harvest.drops")
local items = require("lib.harvest.items")

local gathering = {}

--- Whether a tool can harvest a resource.
---@param resource Entity
---@param tool any
---@return boolean
function rules.harvest_tool_fits(resource, tool)
  return tool.tool_type == resource.tool_type
end

--- The hit points that one blow takes.
---@param _resource Entity
---@param tool any
---@return number
function rules.harvest_damage(_resource, tool)
  return tool.damage
end

---@param actor Entity
---@param resource Entity spawned with a `resource` definition
---@param tool any
function gathering.strike(actor, resource, tool)
  if resource.depleted then
    return
  elseif not rules.harvest_tool_fits(resource, tool) then
    -- A resource was struck with the wrong tool. The third argument is a tool that would do.
    emit("harvest_refused", resource, actor, items.tool_of_type(resource.tool_type))
    return
  end
  resource.hp = resource.hp - rules.harvest_damage(resource, tool)
  -- A blow has landed on a resource.
  emit("resource_hit", resource, actor, tool)
  if resource.hp <= 0 then
    resource.depleted = true
    -- A resource has been used up.
    emit("resource_depleted", resource, actor, tool)
    drops.give(actor, rules.harvest_drops(resource, tool))
    if resource.regrow_seconds then
      resource:after(resource.regrow_seconds, "resource_regrown")
    end
  end
end

on("resource_regrown", function(resource)
  resource.hp, resource.depleted = nil, nil -- hp comes from the definition again
end)

validate("resource", function(def)
  if not def.name then
    return
  elseif not items.is_positive(def.hp) then
    return "hp must be a positive number", "hp"
  elseif def.tool_type == nil or not items.tool_of_type(def.tool_type) then
    return ("no item has the tool_type %q"):format(tostring(def.tool_type)), "tool_type"
  elseif def.regrow_seconds and not items.is_positive(def.regrow_seconds) then
    return "regrow_seconds must be a positive number, or false", "regrow_seconds"
  end
  return drops.fault(def)
end)

return gathering
