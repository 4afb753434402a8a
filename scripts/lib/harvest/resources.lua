-- Resources in a 2D world. Each keeps its entity permanently: while it is used up, or its mod is gone, it has no look and no body.
local items = require("lib.harvest.items")
local settings = require("lib.harvest.settings")
require("lib.harvest.endings")
require("lib.harvest.roster")
require("lib.harvest.tools")

local resources = {}

local FAR = 1e5

-- The base of every resource. Engine fields such as sprite, origin_y and body go straight to its entity.
define("resource", "resource", { hp = 1, tool_type = "hand", ending = "vanish", regrow_seconds = 60, interaction = "harvest" })

---@param resource Entity
---@param sprite string?
---@param scale number
---@return Entity?
local function on_ground(resource, sprite, scale)
  if sprite then
    local mark = world.spawn{ sprite = sprite, scale = scale, layer = settings.ground_layer }
    mark:attach(resource, { y = resource.ground_y })
    return mark
  end
end

---@param resource Entity
local function refresh(resource)
  local standing = not resource.depleted and not resource.dormant
  resource.hidden, resource.body = not standing, standing and resource.def.body or nil
  resource:set_tag("harvestable", standing)
  if resource.mark then
    resource.mark:destroy()
  end
  if standing then
    resource.mark = on_ground(resource, resource.shadow_scale and settings.shadow, resource.shadow_scale)
  else
    resource.mark = on_ground(resource, not resource.dormant and resource.remains or nil, 1)
  end
end

---Its tags are "resource", "resource.ID", and "harvestable" until it is used up.
---@param def any
---@param x number
---@param y number
---@return Entity
function resources.spawn(def, x, y)
  local resource = world.spawn{ def = def, x = x, y = y, layer = def.layer or settings.layer }
  resource:set_tag("resource")
  resource:set_tag("resource." .. def.id)
  resource:set_tag("interactable")
  refresh(resource)
  return resource
end

---@param from Entity
---@param def any
---@return Entity? resource the nearest of a kind that is not used up
function resources.nearest(from, def)
  return (world.nearest(from.x, from.y, FAR, "resource." .. def.id, { with = "harvestable" }))
end

---@param resource Entity
---@return number
local function full_size(resource)
  return resource.def.scale or 1
end

on("resource_hit", function(resource, actor)
  local size = full_size(resource)
  resource.flash, resource.scale_x, resource.scale_y = 0.8, 1.1 * size, 0.93 * size
  resource:tween({ scale = size }, 0.3, { ease = "back" })
  if resource.hit_particles then
    fx.burst(resource.hit_particles, resource.x - actor.aim_x * 3, resource.y - (resource.hit_height or 0))
  end
  if resource.hit_sound then
    audio.play(resource.hit_sound, { pitch = 0.92 + math.random() * 0.16 })
  end
end)

on("resource_depleted", function(resource, actor)
  resource.scale = full_size(resource)
  defs.ending[resource.ending].play(resource, actor)
  refresh(resource)
end)

on("resource_regrown", function(resource)
  refresh(resource)
  resource.scale = 0.2 * full_size(resource)
  resource:tween({ scale = full_size(resource) }, 0.7, { ease = "back" })
end)

on("harvest_roster_changed", function()
  world.each("resource", function(resource)
    local dormant = not defs.resource[resource.def.id] or nil
    if dormant ~= resource.dormant then
      resource.dormant = dormant
      refresh(resource)
    end
  end)
end)

validate("resource", function(def)
  if not def.name then
    return
  elseif def.sprite == nil or type(def.body) ~= "table" then
    return "it needs a sprite and a body; set them, or extend a resource that has them"
  end
  for key, kind in pairs({ ending = "ending", interaction = "interaction", hit_particles = "particles" }) do
    if (def[key] or key ~= "hit_particles") and not items.find(kind, def[key]) then
      return ("unknown %s %q"):format(kind, tostring(def[key])), key
    end
  end
  local fault, key = items.image_fault(def, "sprite")
  if fault or not def.remains then
    return fault, key
  end
  return items.image_fault(def, "remains")
end)

return resources
