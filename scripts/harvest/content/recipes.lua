-- The way off the island.
require("lib.harvest.crafting")

define("recipe", "hatchet", {
  makes = "hatchet", rank = 1,
  ingredients = { { item = "stick", count = 2 }, { item = "stone", count = 2 }, { item = "fibre", count = 2 } },
})
define("recipe", "pickaxe", {
  makes = "pickaxe", rank = 2,
  ingredients = { { item = "wood", count = 3 }, { item = "stone", count = 3 }, { item = "fibre", count = 2 } },
})
define("recipe", "raft", {
  makes = "raft", rank = 3,
  ingredients = { { item = "wood", count = 12 }, { item = "fibre", count = 8 }, { item = "iron_ore", count = 4 }, { item = "berries", count = 6 } },
})
