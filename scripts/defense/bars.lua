-- Health bars, and a star under a unit for each of its ranks.
local bars = require("lib.combat.bars")

local STAR = 3

on("unit_promoted", function(unit)
  local star = world.spawn { sprite = "icons", frame = STAR, scale = 0.24, layer = "labels" }
  star:attach(unit, { x = 13 * unit.rank - 20, y = 10 })
  bars.refresh(unit)
end)
