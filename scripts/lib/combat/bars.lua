-- A health bar over each boss and each injured unit. Bars are attached entities, so Lua touches them only when hit points change.
-- The game defines the layer "labels".
local bars = {}

local COLORS = { player = "#5fe08a", enemy = "#ff5d5d" }

---Call it after changing a unit's `max_hp`.
---@param unit Entity
function bars.refresh(unit)
  if unit:alive() and unit.bar then
    local bar = unit.bar
    bar.fill.w = math.min(1, unit.hp / unit.max_hp) * (bar.back.w - 2)
    local hidden = unit.hp <= 0 or not (unit.injured or unit.boss)
    bar.fill.hidden, bar.back.hidden = hidden, hidden
  end
end

on("unit_spawned", function(unit)
  local width, top = unit.boss and 72 or 34, -(unit.height or 0) - 8
  local back = world.spawn { shape = "rect", w = width, h = 6, radius = 3, color = "#211e34", layer = "labels" }
  local fill = world.spawn { shape = "rect", h = 4, radius = 2, origin_x = 0, color = COLORS[unit.side], layer = "labels" }
  back:attach(unit, { y = top })
  fill:attach(unit, { x = 1 - width / 2, y = top })
  unit.bar = { back = back, fill = fill }
  bars.refresh(unit)
end)

on("damaged", bars.refresh)
on("healed", bars.refresh)

return bars
