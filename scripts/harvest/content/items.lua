-- What the castaway can carry.
require("lib.harvest.items")

define("item_category", "food", { name = tr("Food") })
define("item_category", "vessel", { name = tr("Vessel") })

patch("item", "hand", { icon = "icons/hand.png" })

define("item", "stick", {
  extends = "material", name = tr("Stick"), icon = "icons/stick.png", weight = 0.2, description = tr("A handle, with a little work."),
})
define("item", "stone", {
  extends = "material", name = tr("Stone"), icon = "icons/stone.png", weight = 1, description = tr("Hard enough to take an edge."),
})
define("item", "fibre", {
  extends = "material", name = tr("Fibre"), icon = "icons/fibre.png", weight = 0.1, stack_limit = 40, description = tr("Twists into cord."),
})
define("item", "berries", {
  extends = "material", name = tr("Berries"), icon = "icons/berries.png", category = "food", weight = 0.1,
  description = tr("Provisions for the crossing."),
})
define("item", "wood", {
  extends = "material", name = tr("Wood"), icon = "icons/wood.png", weight = 2, stack_limit = 10, description = tr("Palm logs. They float."),
})
define("item", "iron_ore", {
  extends = "stone", name = tr("Iron ore"), icon = "icons/iron_ore.png", weight = 1.5, stack_limit = 10, description = tr("Ballast for a raft."),
})

define("item", "hatchet", {
  extends = "tool", name = tr("Stone hatchet"), icon = "icons/hatchet.png", weight = 1.5, tool_type = "axe", damage = 2,
  description = tr("Fells palms."),
})
define("item", "pickaxe", {
  extends = "tool", name = tr("Stone pickaxe"), icon = "icons/pickaxe.png", weight = 2.5, tool_type = "pickaxe", damage = 2,
  description = tr("Breaks rocks."),
})

define("item", "raft", {
  name = tr("Raft"), icon = "icons/raft.png", category = "vessel", weight = 40, stackable = false, description = tr("Set it on the slipway."),
})
