-- `perigee check` reports where the visible ground and the collision ground differ.
local stage_plan = require("stage_plan")

local ground_check = {}

local TOLERANCE, SAMPLE, MOST_SAMPLES = 4, 8, 800

---@param path string
---@param map Tilemap
---@param layer string
---@param x number
---@return number[]
local function surfaces(path, map, layer, x)
  for _, l in ipairs(map.layers) do
    if stage_plan.is_named(l, layer) then return tilemap.surfaces(path, layer, x) end
  end
  return {}
end

---@param tops number[]
---@param others number[]
---@return number? y the first value in `tops` that is not near any value in `others`
local function unmatched(tops, others)
  for _, y in ipairs(tops) do
    local nearest = math.huge
    for _, other in ipairs(others) do nearest = math.min(nearest, math.abs(y - other)) end
    if nearest > TOLERANCE then return y end
  end
end

---@param path string
---@return string[] problems one for each stretch
function ground_check.problems(path)
  local map, stretches, open = tilemap.read(path), {}, nil
  local step = math.max(SAMPLE, math.ceil(map.w / MOST_SAMPLES))
  for x = step / 2, map.w, step do
    local seen, solid = surfaces(path, map, "level_visual", x + 0.5), surfaces(path, map, "level_collision", x + 0.5)
    local bare, false_floor = unmatched(solid, seen), unmatched(seen, solid)
    local problem = bare and ("collision ground at y = %d has no visible ground"):format(bare)
      or false_floor and ("visible ground at y = %d has no collision ground"):format(false_floor)
    if problem and not open then
      open = { from = x, problem = problem }
      stretches[#stretches + 1] = open
    end
    open = problem and open or nil
    if open then open.to = x end
  end
  for i, s in ipairs(stretches) do
    stretches[i] = ("%s, x = %d to %d: %s within %d px"):format(path, s.from, s.to, s.problem, TOLERANCE)
  end
  return stretches
end

on("check", function()
  for _, problem in ipairs(ground_check.problems(state.stage.path)) do warn(problem) end
end)

return ground_check
