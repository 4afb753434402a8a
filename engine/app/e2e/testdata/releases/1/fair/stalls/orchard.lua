-- Inventories and lib.harvest.
local fair = require("fair")
local crafting = require("lib.harvest.crafting")
local gathering = require("lib.harvest.gathering")
local resources = require("lib.harvest.resources")

patch("harvest", "settings", { layer = "actors", fall_seconds = 0.2, lie_seconds = 0.1, dissolve_seconds = 0.2, dissolve_shader = "harvest:dissolve.kage" })
define("item", "wood", { extends = "material", name = "Wood", icon = "outpost:wood.png", weight = 2 })
define("item", "axe", { extends = "tool", name = "Axe", icon = "harvest:icons/hatchet.png", tool_type = "axe", damage = 2 })
define("item", "stool", { extends = "material", name = "Stool", icon = "harvest:icons/raft.png", stackable = false })
define("recipe", "stool", { makes = "stool", ingredients = { { item = "wood", count = 2 } } })
define("resource", "palm", {
  extends = "resource", name = "Palm", sprite = "harvest:palm.png", hp = 4, tool_type = "axe", ending = "topple", regrow_seconds = false,
  drops = { { item = "wood", count = 5 } }, body = { type = "static", radius = 8, category = "obstacle" },
})

on("start", function()
  state.bag = inventory.resize(world.spawn {}, 4)
  state.picker = world.spawn { x = 460, y = 300, aim_x = 1, aim_y = 0, bags = { state.bag } }
  state.palm = resources.spawn(defs.resource.palm, 480, 300)
  after(0.5, "chop")
  after(1.5, "chop")
  after(1.7, "carve")
end)

on("chop", function() gathering.strike(state.picker, state.palm, defs.item.axe) end)

on("carve", function()
  local bag, chest = state.bag, inventory.resize(world.spawn {}, 1)
  assert(inventory.count(bag, "wood") == 5 and inventory.weight(bag) == 10)
  assert(crafting.can_craft(state.picker, defs.recipe.stool))
  crafting.craft(state.picker, defs.recipe.stool)
  assert(inventory.has(bag, { { item = "stool", count = 1 }, { item = "wood", count = 3 } }))
  assert(inventory.transfer(bag, 1, chest, 1, 2) == 2 and inventory.room(chest, "wood") == 18)
  inventory.set_data(chest, 1, { wet = true })
  assert(inventory.add(chest, "wood", 3) == 3 and inventory.take(chest, 1).data.wet and inventory.get(chest, 1) == nil)
  fair.finish("orchard")
end)
