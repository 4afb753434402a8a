-- The skeleton cleaves the ground before it twice, stepping in for the second blow. Light blows do not stop it.
local harm = require("fight.harm")
local moves = require("monsters.moves")
local warnings = require("fight.warnings")

local AHEAD, RANGE = 16, 17

---@param skeleton Monster
---@param hero Hero
local function cleave(skeleton, hero)
  for _, seconds in ipairs { 0.5, 0.42 } do
    local dx, dy = moves.face(skeleton, hero)
    local x, y = skeleton.x + dx * AHEAD, skeleton.y + dy * AHEAD
    task.call(moves.wind_up, skeleton, warnings.circle(x, y, RANGE, seconds))
    harm.area("standing", x, y, RANGE - hero.size / 2, moves.blow(skeleton, 190))
    skeleton.vx, skeleton.vy = dx * 90, dy * 90
    task.wait(0.2)
  end
  task.call(moves.recover, skeleton, 0.7)
end

define("monster", "skeleton", {
  name = tr("Skeleton"), max_hp = 42, size = 6, mass = 1.4, poise = 15, speed = 54, damage = 11, range = 32, gold = 5, attack = cleave,
})
