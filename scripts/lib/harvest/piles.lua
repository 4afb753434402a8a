-- Items on the ground. A pile is a container of one slot, so its stack keeps its data, even while the item's mod is off.
local items = require("lib.harvest.items")
local settings = require("lib.harvest.settings")
local tools = require("lib.harvest.tools")
require("lib.harvest.roster")

local piles = {}

---@param item string
---@return string? icon
function piles.icon(item)
  return defs.item[item] and defs.item[item].icon or settings.missing_icon
end

---@param actor Entity
---@param item string
---@return Entity pile empty, and sliding away from the actor
local function toss(actor, item)
  local angle = math.atan2(actor.aim_y, actor.aim_x) + math.random() * 1.6 - 0.8
  return inventory.resize(world.spawn{
    x = actor.x, y = actor.y, vx = math.cos(angle) * 90, vy = math.sin(angle) * 90, sprite = piles.icon(item), scale = 0.75,
    layer = settings.layer, tags = { "pile", "interactable" }, interaction = "pile",
    body = { radius = 4, damping = 7, fixed_angle = true, silent = true, category = "pile", collides = { "pile", "obstacle" } },
  }, 1)
end

---Puts a stack on the ground, or part of it.
---@param actor Entity
---@param container Entity
---@param slot integer
---@param count? integer
function piles.drop(actor, container, slot, count)
  local stack = inventory.get(container, slot)
  if stack then
    local pile = toss(actor, stack.item)
    inventory.transfer(container, slot, pile, 1, count)
    -- An actor has put a stack on the ground.
    emit("pile_dropped", pile, actor)
  end
end

on("items_overflowed", function(actor, item, count)
  while count > 0 do
    count = inventory.add(toss(actor, item), item, count)
  end
end)

on("picked", function(pile, actor)
  local stack = pile:has_tag("pile") and inventory.get(pile, 1)
  if not stack then
    return
  end
  local moved = inventory.transfer(pile, 1, rules.harvest_containers(actor, stack.item))
  if moved > 0 then
    emit("items_gained", actor, stack.item, moved)
  end
  if moved == stack.count then
    pile:destroy()
  else
    -- Some of a pile is left, since the actor's bags are full.
    emit("pile_left", pile, actor)
  end
end)

on("harvest_roster_changed", function()
  world.each("pile", function(pile)
    local stack = inventory.get(pile, 1)
    pile.sprite = stack and piles.icon(stack.item)
  end)
end)

define("interaction", "pile", {
  prompt = function(pile)
    local stack = inventory.get(pile, 1)
    return stack and tr("Pick up: {1} × {2}", items.name(stack.item), stack.count)
  end,
  act = function(pile, actor) tools.gather(actor, pile) end,
})

return piles
