-- What grows and lies on the island. `grows` says how many, and between what distances from the shore; `height` is where its top is.
require("lib.harvest.resources")

---@param id string
---@param colors string[]
local function chips(id, colors)
  define("particles", id, {
    look = { shape = "rect", layer = "air" }, color = colors, count = 10, size = { 1.5, 3 }, lifetime = { 0.3, 0.55 }, speed = { 35, 95 },
    direction = -90, spread = 170, gravity = 280, spin = { -400, 400 }, end_alpha = 0.7,
  })
end

chips("splinters", { "#f2d59a", "#d6a565", "#87553a" })
chips("grit", { "#ffffff", "#cdd2d6", "#70768c" })
chips("sparks", { "#ffe0a3", "#f29a4a", "#6d6884" })
chips("sand", { "#fbebbb", "#d9a86c", "#b67f55" })
chips("leaves", { "#8fd152", "#4aa84b", "#1d5c4a" })

-- The base of resources that are picked up by hand.
define("resource", "loose", {
  extends = "resource", regrow_seconds = 30, hit_particles = "sand", shadow_scale = 0.5, ground_y = 4, height = 8,
  body = { type = "static", radius = 4, sensor = true, silent = true },
})
define("resource", "loose_stick", {
  extends = "loose", name = tr("Stick"), sprite = "icons/stick.png", drops = { { item = "stick" } }, grows = { count = 14, inland = { 14, 200 } },
})
define("resource", "loose_stone", {
  extends = "loose", name = tr("Stone"), sprite = "icons/stone.png", drops = { { item = "stone" } }, grows = { count = 12, inland = { 14, 90 } },
})

-- The base of resources that block the way.
define("resource", "solid", {
  extends = "resource", ending = "shatter", origin_y = 0.7, hit_height = 4, shadow_scale = 1.3, ground_y = 5, height = 19,
  body = { type = "static", radius = 9, category = "obstacle", bounce = 1, silent = true },
})
define("resource", "bush", {
  extends = "solid", name = tr("Berry bush"), sprite = "bush.png", remains = "sprout.png", regrow_seconds = 45,
  hit_particles = "leaves", hit_sound = "rustle.wav", grows = { count = 14, inland = { 65, 300 } },
  drops = { { item = "berries", count = { 1, 3 } }, { item = "fibre", count = { 2, 3 } } },
})

define("sheet", "palm", { image = "palm.png", w = 64, h = 76 })
define("clip", "palm", { sheet = "palm", frames = 6, duration = 0.32, loop = true })
define("resource", "palm", {
  extends = "solid", name = tr("Palm"), sprite = "palm", clip = "palm", remains = "stump.png", hp = 8, tool_type = "axe", ending = "topple",
  height = 66, origin_y = 0.94, hit_height = 9, ground_y = 0, body = { radius = 5 }, hit_particles = "splinters", hit_sound = "chop.wav",
  drops = { { item = "wood", count = { 3, 4 } }, { item = "stick", chance = 0.3 } }, grows = { count = 20, inland = { 24, 130 } },
})

-- The base of the rocks.
define("resource", "rock", {
  extends = "solid", tool_type = "pickaxe", remains = "rubble.png", regrow_seconds = 75, body = { radius = 10 },
  hit_particles = "grit", hit_sound = "clink.wav",
})
define("resource", "sandstone", {
  extends = "rock", name = tr("Sandstone"), sprite = "sandstone.png", hp = 4, hit_particles = "sand",
  drops = { { item = "stone", count = { 2, 3 } }, { item = "iron_ore", chance = 0.1 } }, grows = { count = 5, inland = { 30, 55 } },
})
define("resource", "granite", {
  extends = "rock", name = tr("Granite"), sprite = "granite.png", hp = 6,
  drops = { { item = "stone", count = { 3, 5 } }, { item = "iron_ore", chance = 0.3 } }, grows = { count = 6, inland = { 70, 300 } },
})
define("resource", "iron_rock", {
  extends = "rock", name = tr("Ironstone"), sprite = "iron_rock.png", hp = 10, hit_particles = "sparks",
  drops = { { item = "iron_ore", count = { 2, 3 } }, { item = "stone", count = { 1, 2 } } }, grows = { count = 5, inland = { 120, 300 } },
})
