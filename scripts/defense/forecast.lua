-- During a rest: who is about to come out of each gate, and arrows along the roads that they can take.
local board = require("board")
local portrait = require("portrait")

local COUNT = { text_size = 20, font = "bold" }

---@param wave table[] groups
---@return table<integer, table<string, integer>> counts by gate and unit
local function tally(wave)
  local gates = {}
  for _, group in ipairs(wave) do
    local counts = gates[group.gate or 1] or {}
    gates[group.gate or 1], counts[group.unit] = counts, (counts[group.unit] or 0) + (group.count or 1)
  end
  return gates
end

---@param gate integer
---@param counts table<string, integer>
local function show(gate, counts)
  local column, row = board.find(state.map, tostring(gate))
  local x, y = board.place(column or 1, row or 1)
  -- It stays in the gate's own column, towards the middle of the map. Over a post, it would take the clicks meant for that post.
  local below = y < board.ROWS * board.CELL / 2
  ui.panel({
    x = math.max(52, math.min(x, game.width - 52)), y = y + (below and 28 or -64), anchor = below and "top" or "bottom", padding = 4, gap = 2,
    outline = "#ff7b7b", focus = false,
  }, function()
    for id, count in pairs(counts) do
      -- hints.lua describes the unit whose id is before the @.
      ui.panel({ id = id .. "@" .. gate, layout = "row", align = "center", padding = 2, gap = 4, color = "#34304f", outline = "#34304f" }, function()
        portrait(defs.unit[id], 36)
        ui.label("×" .. count, COUNT)
      end)
    end
  end)
end

on("ui", function()
  for gate, counts in pairs(state.resting and tally(state.map.waves[state.wave + 1] or {}) or {}) do
    show(gate, counts)
  end
end)

local function signpost()
  world.each("signpost", function(arrow)
    arrow.hidden, arrow.alpha = not state.resting, 0.25
    arrow:stop_tweens()
    if state.resting then
      arrow:tween({ alpha = 0.9 }, 0.6, { ease = "in_out", yoyo = true, loop = true, delay = arrow.x / 700 })
    end
  end)
end

for _, event in ipairs { "rest_started", "wave_started", "scenery_built" } do
  on(event, signpost)
end
