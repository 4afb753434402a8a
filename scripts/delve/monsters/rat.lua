-- The rat is quick and frail, and leaps at a hero from close by.
local moves = require("monsters.moves")
local warnings = require("fight.warnings")

local LEAP = 44

---@param rat Monster
---@param hero Hero
local function leap(rat, hero)
  local dx, dy = moves.face(rat, hero)
  task.call(moves.wind_up, rat, warnings.lane(rat, dx, dy, LEAP, 12, 0.42))
  task.call(moves.rush, rat, dx, dy, 220, LEAP)
  task.call(moves.recover, rat, 0.6)
end

define("monster", "rat", { name = tr("Rat"), max_hp = 20, size = 5, speed = 68, damage = 8, range = 40, gold = 3, attack = leap })
