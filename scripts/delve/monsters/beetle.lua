-- The beetle charges in a line, through rock and other monsters, and is dazed afterwards.
local cave = require("cave")
local dig = require("cave.dig")
local harm = require("fight.harm")
local impacts = require("fight.impacts")
local moves = require("monsters.moves")
local things = require("things")
local warnings = require("fight.warnings")

local CHARGE = 150

---Breaks the rock and tramples the foes ahead. Only bedrock stops it.
---@param beetle Monster
---@param dx number
---@param dy number
---@return boolean stopped
local function plough(beetle, dx, dy)
  local x, y = beetle.x + dx * 11, beetle.y + dy * 11
  for side = -6, 6, 6 do dig.at(x - dy * side, y + dx * side, 2) end
  for _, foe in ipairs(harm.within("foe", x, y, 3)) do
    if foe ~= beetle and foe.trampled_by ~= beetle.id then
      foe.trampled_by = beetle.id
      harm.strike(foe, moves.blow(beetle, 260))
    end
  end
  return cave.at(x, y) == cave.BEDROCK
end

---@param beetle Monster
---@param hero Hero
local function charge(beetle, hero)
  local dx, dy = moves.face(beetle, hero)
  task.call(moves.wind_up, beetle, warnings.lane(beetle, dx, dy, CHARGE, 20, 0.7))
  if task.call(moves.rush, beetle, dx, dy, 250, CHARGE, plough) then impacts.slam(beetle.x, beetle.y, 12) end
  things.pose(beetle, "hurt")
  task.wait(1.3)
end

define("monster", "beetle", {
  name = tr("Beetle"), max_hp = 60, size = 9, mass = 4, poise = 40, speed = 42, damage = 17, range = 100, gold = 6, attack = charge,
})
