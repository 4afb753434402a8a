-- A nest pours out a swarm when it is disturbed, and goes on hatching until it is broken.
local swarm = require("monsters.swarm")

local FLOOD, TRICKLE = 220, 4

---@param nest Monster
local function hatch(nest)
  for _ = 1, FLOOD / 10 do
    swarm.hatch(nest.x, nest.y, 10)
    task.wait(0.1)
  end
  while true do
    if world.nearest(nest.x, nest.y, 240, "standing") then swarm.hatch(nest.x, nest.y, TRICKLE) end
    task.wait(0.6)
  end
end

define("monster", "nest", { name = tr("Nest"), max_hp = 90, size = 11, poise = 1e6, speed = 0, damage = 0, gold = 14, mind = hatch })
