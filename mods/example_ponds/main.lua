local SPADE, CELL, WATER, AHEAD = "example_ponds.spade", 16, 1, 14
local W, H = asset.size("island.png")

define("item", SPADE, {
  extends = "tool", name = tr("Spade"), icon = "spade.png", weight = 1.5, tool_type = "spade", damage = 1,
  description = tr("Digs a pond, or fills one in."),
})
define("recipe", SPADE, { makes = SPADE, ingredients = { { item = "stick", count = 2 }, { item = "stone", count = 1 } } })
define("sheet", "example_ponds.water", { image = "water.png", w = CELL, h = CELL })
define("particles", "example_ponds.splash", {
  look = { layer = "air", shape = "rect" }, color = { "#7fe0d0", "#e4fff4", "#87553a" }, count = 14, size = { 1, 2 }, lifetime = 0.45,
  speed = { 30, 70 }, direction = -90, spread = 100, gravity = 260,
})

on("start", function()
  state.ponds = grid.new(math.ceil(W / CELL), math.ceil(H / CELL)):place { size = CELL }
  state.ponds:solid { category = "obstacle", silent = true, only_with_mod = true }
  -- The sheet has a row of 16 corner tiles for each step of the ripples.
  local water = { auto = "corners", cycle = { 0, 16, 32, 48 } }
  state.ponds:show { sheet = "example_ponds.water", layer = "ground", tiles = { [WATER] = water }, only_with_mod = true }
end)

---@param actor Entity
---@param column integer
---@param row integer
---@return boolean free whether the cell is ashore, with no body on it and no stump that will grow again
local function is_free(actor, column, row)
  local x, y = state.ponds:center(column, row)
  local bodies = physics.in_rect(x - CELL / 2 + 1, y - CELL / 2 + 1, CELL - 2, CELL - 2, { sensors = true })
  local coast = physics.ray(actor.x, actor.y, x, y, { ignore = actor, categories = { "obstacle" } })
  local is_offshore = coast and not coast.cell_x
  return #bodies == 0 and not is_offshore and not world.nearest(x, y, CELL, "resource")
end

on("clip_event", function(actor, name)
  local tool = name == "hit" and type(actor.busy) == "table" and actor.busy.tool
  if not tool or tool.id ~= SPADE then return end
  local ponds = state.ponds
  local column, row = ponds:cell(actor.x + actor.aim_x * AHEAD, actor.y + actor.aim_y * AHEAD)
  if not ponds:inside(column, row) then return end
  local is_water = ponds:get(column, row) == WATER
  if is_water or is_free(actor, column, row) then
    ponds:set(column, row, is_water and 0 or WATER)
    fx.burst("example_ponds.splash", ponds:center(column, row))
    audio.play("thud.wav", { pitch = is_water and 1.1 or 1.5 })
  else
    audio.play("wrong.wav")
  end
end)
