-- The camp on the south shore: a chest, a fire and the wreck that the castaway came in.
local screen = require("lib.harvest.screen")

define("sheet", "chest", { image = "chest.png", w = 24, h = 24 })
define("sheet", "fire", { image = "fire.png", w = 24, h = 28 })
define("clip", "fire", { sheet = "fire", frames = 6, duration = 0.1, loop = true })

define("particles", "smoke", {
  look = { layer = "air" }, color = "#fff8e860", rate = 4, size = { 3, 5 }, lifetime = { 1.4, 2.2 }, speed = { 12, 18 }, direction = -80, spread = 25,
  end_scale = 2.4,
})

define("interaction", "chest", {
  prompt = function() return tr("Open the chest") end,
  act = function(chest, actor) screen.open(actor, chest) end,
})

---@param fields table
---@param radius number
---@return Entity
local function pitch(fields, radius)
  fields.origin_y, fields.layer, fields.tags = 0.74, "things", { "camp" }
  fields.body = { type = "static", radius = radius, category = "obstacle", silent = true }
  return world.spawn(fields)
end

on("start", function()
  pitch({ x = 632, y = 618, clip = "fire", emitter = "smoke" }, 8)
  pitch({ x = 530, y = 684, sprite = "wreck.png" }, 17)
  state.chest = inventory.resize(pitch({ x = 556, y = 628, sprite = "chest", interaction = "chest" }, 9), 16)
  state.chest:set_tag("interactable")
  inventory.add(state.chest, "berries", 2)
end)

on("inventory_opened", function(_, chest)
  state.chest.frame = chest == state.chest and 1 or 0
end)

on("inventory_closed", function() state.chest.frame = 0 end)
