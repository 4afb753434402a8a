-- The toad spits from afar, and hops away from a hero who comes close.
local moves = require("monsters.moves")
local shots = require("fight.shots")
local things = require("things")
local warnings = require("fight.warnings")

---@param toad Monster
---@param hero Hero
local function spit(toad, hero)
  local dx, dy, distance = moves.face(toad, hero)
  if distance < 40 then
    things.pose(toad, "walk")
    toad.vx, toad.vy = -dx * 260, -dy * 260
    task.wait(0.35)
    dx, dy = moves.face(toad, hero)
  end
  task.call(moves.wind_up, toad, warnings.lane(toad, dx, dy, 36, 6, 0.55))
  shots.fire("spit", toad, dx, dy, moves.blow(toad, 100))
  task.call(moves.recover, toad, 1.2)
end

define("monster", "toad", { name = tr("Toad"), max_hp = 28, size = 6, speed = 38, damage = 9, range = 105, gold = 4, attack = spit })
