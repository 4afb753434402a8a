-- Acting on the first thing ahead. A thing has a body, the tag "interactable", and in `interaction` the id of a
-- definition with `prompt(thing, actor)` and `act(thing, actor)`. An actor looks along its `aim_x`, `aim_y`.
local items = require("lib.harvest.items")
local settings = require("lib.harvest.settings")

local interaction = {}

---@param actor Entity
---@param tag string
---@return Entity? thing the first with a tag along the actor's ray
function interaction.ahead(actor, tag)
  local x, y = actor.x + actor.aim_x * settings.reach, actor.y + actor.aim_y * settings.reach
  local hit = physics.ray(actor.x, actor.y, x, y, { tag = tag, sensors = true, radius = settings.ray_radius, ignore = actor })
  return hit and hit.entity
end

--- What an actor would act on now.
---@param actor Entity
---@return Entity?
function rules.interaction_target(actor)
  return interaction.ahead(actor, "interactable")
end

---@param thing Entity
---@param actor Entity
---@return string? prompt
---@return boolean? unable true when acting would achieve nothing
function interaction.prompt(thing, actor)
  local def = items.find("interaction", thing.interaction)
  if def then
    return def.prompt(thing, actor)
  end
end

---@param actor Entity
function interaction.act(actor)
  local thing = rules.interaction_target(actor)
  local def = thing and items.find("interaction", thing.interaction)
  if def then
    def.act(thing, actor)
  end
end

validate("interaction", function(def)
  for _, key in ipairs({ "prompt", "act" }) do
    if type(def[key]) ~= "function" then
      return key .. " must be a function of the thing and the actor", key
    end
  end
end)

return interaction
