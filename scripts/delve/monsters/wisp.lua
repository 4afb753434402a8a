-- The wisp drifts round a hero, and throws a fan of fire.
local moves = require("monsters.moves")
local shots = require("fight.shots")
local things = require("things")
local warnings = require("fight.warnings")

---@param wisp Monster
---@param hero Hero
local function fan(wisp, hero)
  local dx, dy = moves.face(wisp, hero)
  task.call(moves.wind_up, wisp, warnings.lane(wisp, dx, dy, 30, 16, 0.6))
  for degrees = -22, 22, 22 do
    local x, y = things.turn(dx, dy, degrees)
    shots.fire("spark", wisp, x, y, moves.blow(wisp, 90), 170)
  end
  task.call(moves.recover, wisp, 0.5)
  things.pose(wisp, "walk")
  local side = math.random() < 0.5 and -105 or 105
  for _ = 1, 12 do
    dx, dy = moves.face(wisp, hero)
    wisp.vx, wisp.vy = things.turn(dx * 75, dy * 75, side)
    task.wait(0.1)
  end
end

define("monster", "wisp", {
  name = tr("Wisp"), max_hp = 20, size = 5, mass = 0.8, speed = 58, damage = 9, range = 95, gold = 4, flies = true, glow = "#9fe8ff", attack = fan,
})
