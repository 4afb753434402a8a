define("item", "example_pearls.knife", {
  extends = "tool", name = tr("Iron knife"), icon = "knife.png", weight = 0.5, tool_type = "knife", damage = 1,
  description = tr("Opens giant clams."),
})

define("item", "example_pearls.pearl", { extends = "material", name = tr("Pearl"), icon = "pearl.png", weight = 0.1, stack_limit = 5 })

define("resource", "example_pearls.clam", {
  extends = "solid", name = tr("Giant clam"), sprite = "clam.png", hp = 3, tool_type = "knife",
  hit_particles = "grit", hit_sound = "clink.wav", grows = { count = 6, inland = { 18, 26 } },
  drops = { { item = "example_pearls.pearl" }, { item = "example_pearls.pearl", chance = 0.2 } },
})

define("recipe", "example_pearls.knife", {
  makes = "example_pearls.knife", ingredients = { { item = "iron_ore", count = 1 }, { item = "stick", count = 1 } },
})
