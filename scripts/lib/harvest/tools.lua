-- The swing that all tools share, and picking by hand. An actor holds what is in slot `chosen` of its `hotbar`,
-- and is `busy` while one of its clips plays.
local gathering = require("lib.harvest.gathering")
local interaction = require("lib.harvest.interaction")
local items = require("lib.harvest.items")

local tools = {}

--- The id of an actor's clip for "swing" or "gather". A swing's clip has an event named "hit".
---@param actor Entity
---@param action string
---@return string
function rules.harvest_clip(actor, action)
  return action .. "_" .. actor.facing
end

---@param actor Entity
---@param slot integer
---@return any? tool
local function tool_in(actor, slot)
  local stack = inventory.get(actor.hotbar, slot)
  local def = stack and defs.item[stack.item]
  return def and def.tool_type and def or nil
end

---@param actor Entity
---@return any tool the bare hand, unless the chosen item is a tool
function tools.held(actor)
  return tool_in(actor, actor.chosen) or defs.item.hand
end

---@param actor Entity
function tools.swing(actor)
  if not actor.busy then
    actor.busy = { tool = tools.held(actor) }
    actor:play(rules.harvest_clip(actor, "swing"))
    -- An actor has begun a swing.
    emit("tool_swung", actor, actor.busy.tool)
  end
end

---@param actor Entity
---@param thing Entity
function tools.gather(actor, thing)
  if not actor.busy then
    actor.busy = { picking = thing }
    actor:play(rules.harvest_clip(actor, "gather"))
  end
end

on("clip_event", function(actor, name)
  local tool = name == "hit" and type(actor.busy) == "table" and actor.busy.tool
  local resource = tool and interaction.ahead(actor, "resource")
  if resource then
    gathering.strike(actor, resource, tool)
  end
end)

on("clip_finished", function(actor)
  if actor.hotbar and actor.busy then
    local thing = actor.busy.picking
    actor.busy = nil
    if thing and thing:alive() then
      -- An actor's gather clip has ended, over a thing.
      emit("picked", thing, actor)
    end
  end
end)

on("picked", function(thing, actor)
  if thing:has_tag("resource") and not thing.dormant then
    gathering.strike(actor, thing, defs.item.hand)
  end
end)

-- Picks what the hand can harvest, and swings at anything else.
define("interaction", "harvest", {
  prompt = function(resource, actor)
    if rules.harvest_tool_fits(resource, defs.item.hand) then
      return tr("Pick: {1}", resource.name)
    elseif rules.harvest_tool_fits(resource, tools.held(actor)) then
      return tr("Strike: {1}", resource.name)
    end
    for slot = 1, inventory.size(actor.hotbar) do
      local tool = tool_in(actor, slot)
      if tool and rules.harvest_tool_fits(resource, tool) then
        return tr("{1}: choose {2}, in slot {3}", resource.name, tool.name, slot), true
      end
    end
    local needed = items.tool_of_type(resource.tool_type)
    return tr("{1}: needs {2}", resource.name, needed and needed.name or resource.tool_type), true
  end,
  act = function(resource, actor)
    if rules.harvest_tool_fits(resource, defs.item.hand) then
      tools.gather(actor, resource)
    else
      tools.swing(actor)
    end
  end,
})

return tools
