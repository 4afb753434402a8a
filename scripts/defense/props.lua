-- The props on a map. Each kind has a `symbol` for the map's rows, and `frames` to pick from in its season's row of a sheet.
local props = {}

local FRAMES_IN_ROW = 7

define("sheet", "props", { image = "props.png", w = 288, h = 320 })
define("sheet", "decor", { image = "decor.png", w = 288, h = 320 })

define("particles", "chimney", {
  look = { layer = "air", alpha = 0.55 }, color = "#ffffff", rate = 3, lifetime = { 1.6, 2.4 }, speed = { 12, 20 }, direction = -70, spread = 24,
  size = { 6, 9 }, end_scale = 2.6,
})

-- `wild` ones are set a little off their cells, and `sways` is degrees in the wind.
define("prop", "tree", { symbol = "T", sheet = "props", frames = { 0, 1 }, wild = true, sways = 1.6 })
-- A boulder.
define("prop", "rock", { symbol = "r", sheet = "props", frames = { 2 }, wild = true })
-- `flat` props are drawn under all units.
define("prop", "flowers", { symbol = ",", sheet = "props", frames = { 3 }, wild = true, flat = true })
-- It spreads into the cell to its right.
define("prop", "pond", { symbol = "~", sheet = "props", frames = { 4 }, flat = true })
-- Where every road ends.
define("prop", "keep", { symbol = "H", sheet = "props", frames = { 5 }, tag = "keep" })
-- It is placed on each digit of the map.
define("prop", "gate", { symbol = "1", sheet = "props", frames = { 6 }, lift = 28 })
-- `sails` is a second frame, which turns.
define("prop", "mill", { symbol = "M", sheet = "decor", frames = { 0 }, sails = 1 })
-- `chimney` is where its smoke comes from.
define("prop", "cottage", { symbol = "h", sheet = "decor", frames = { 2 }, chimney = { x = 16, y = -62 } })
-- Several side by side make one field.
define("prop", "wheat", { symbol = "w", sheet = "decor", frames = { 3 }, flat = true })
-- Low enough to stand beside a post.
define("prop", "bush", { symbol = "b", sheet = "decor", frames = { 4 }, wild = true, sways = 2 })
-- It runs from side to side.
define("prop", "fence", { symbol = "=", sheet = "decor", frames = { 5 } })
-- It hides the cell above it.
define("prop", "crag", { symbol = "A", sheet = "decor", frames = { 6 }, wild = true })

validate("prop", function(def)
  if type(def.symbol) ~= "string" or not def.symbol:find("^[^<>^v+o.02-9]$") then
    return "symbol must be one character that the roads do not use", "symbol"
  elseif not (defs.sheet[def.sheet or ""] and type(def.frames) == "table" and def.frames[1]) then
    return "a prop needs a sheet and a list of frames", "frames"
  end
end)

---@param symbol string
---@return table? def
function props.find(symbol)
  for _, def in pairs(defs.prop) do
    if def.symbol == symbol:gsub("[2-9]", "1") then
      return def
    end
  end
end

---@param def table
---@param x number the middle of a cell
---@param y number
---@param sheet_row integer
---@param chance number from 0 to 1, which picks its frame, size and place
function props.spawn(def, x, y, sheet_row, chance)
  local first = sheet_row * FRAMES_IN_ROW
  local prop = world.spawn {
    sprite = def.sheet, frame = first + def.frames[1 + math.floor(chance * #def.frames)], origin_y = 0.75, tags = { "scenery", def.tag },
    x = x + (def.wild and chance * 20 - 10 or 0), y = y + 22 - (def.lift or 0) + (def.wild and chance * 97 % 7 * 2 - 6 or 0),
    scale = def.wild and 0.45 + chance * 97 % 5 * 0.025 or 0.5, layer = def.flat and "ground" or "units", order = def.flat and 3 or 0,
  }
  if def.sways then
    prop.angle = -def.sways
    prop:tween({ angle = def.sways }, 1.6 + chance, { ease = "in_out", yoyo = true, loop = true, delay = x / 800 })
  end
  if def.sails then
    world.spawn { sprite = def.sheet, frame = first + def.sails, scale = 0.5, spin = 24, layer = "air" }:attach(prop, { y = -62 })
  end
  if def.chimney then
    world.spawn { emitter = "chimney" }:attach(prop, { x = def.chimney.x, y = def.chimney.y })
  end
end

return props
