-- The puffcap waddles up to a hero, swells, and leaves a cloud of spores that lingers.
local harm = require("delve.fight.harm")
local moves = require("delve.monsters.moves")
local warnings = require("delve.fight.warnings")

local RANGE = 30
local CLOUD_SECONDS, STINGS = 2.4, 6

---The cloud is a warning of its own, so players and the bot keep out of it. It outlives the puffcap, but not the floor.
---@param cloud Warning
---@param damage number
local function linger(cloud, damage)
  for _ = 1, STINGS do
    task.wait(CLOUD_SECONDS / (STINGS + 1))
    harm.area("standing", cloud.x, cloud.y, RANGE - 4, { damage = damage, light = true, cause = tr("Spores") })
  end
end

---@param puffcap Monster
local function puff(puffcap)
  local x, y = puffcap.x, puffcap.y
  task.call(moves.wind_up, puffcap, warnings.circle(x, y, RANGE, 0.7))
  harm.area("standing", x, y, RANGE - 4, moves.blow(puffcap))
  local cloud = warnings.circle(x, y, RANGE, CLOUD_SECONDS)
  task.spawn_for(cloud, linger, puffcap.damage / 4)
  -- A puffcap has let go a cloud of spores.
  emit("spores_puffed", puffcap, cloud)
  task.call(moves.recover, puffcap, 1.6)
end

define("monster", "puffcap", {
  name = tr("Puffcap"), max_hp = 30, size = 6, poise = 15, speed = 46, damage = 10, range = 24, gold = 4, attack = puff,
})
