-- The gifts of a shrine, and what the stats of boons and gear do in a fight.
local harm = require("fight.harm")
local impacts = require("fight.impacts")

local SCORCH_RANGE = 26

define("boon", "might", { name = tr("Might"), about = tr("Blows do 30% more damage."), icon = "boon_1", stat = "power", amount = 0.3 })
define("boon", "vigor", { name = tr("Vigor"), about = tr("Gain 35 health for good."), icon = "boon_2", stat = "health", amount = 35 })
define("boon", "haste", { name = tr("Haste"), about = tr("Attack 25% faster."), icon = "boon_3", stat = "haste", amount = 0.25 })
define("boon", "cinder_step", {
  name = tr("Cinder Step"), about = tr("A dash burns all that it passes."), icon = "boon_4", stat = "cinders", amount = 14,
})
define("boon", "thrift", { name = tr("Thrift"), about = tr("The lamp burns 60% longer."), icon = "boon_5", stat = "thrift", amount = 0.6 })
define("boon", "riposte", {
  name = tr("Riposte"), about = tr("Dash through a blow, and your next is tripled."), icon = "boon_6", stat = "riposte", amount = 2,
})
define("boon", "prospector", {
  name = tr("Prospector"), about = tr("Dig faster, and ore gives double."), icon = "boon_7", stat = "mining", amount = 1,
})
define("boon", "long_arm", { name = tr("Long Arm"), about = tr("Weapons reach 35% further."), icon = "boon_8", stat = "reach", amount = 0.35 })

validate("boon", function(boon)
  if not (boon.name and boon.about) then return "a boon needs a name and an about" end
  if boon.stat and type(boon.amount) ~= "number" then return "a boon with a stat needs an amount", "stat" end
end)

on("dodged", function(hero) hero.riposting = hero.stats.riposte > 0 end)

on("died", function(monster, killer)
  if not killer or killer.kind ~= "hero" or monster:has_tag("mite") then return end
  harm.heal(killer, killer.stats.leech)
  if killer.stats.scorch > 0 then
    impacts.explode(monster.x, monster.y, SCORCH_RANGE)
    harm.area("foe", monster.x, monster.y, SCORCH_RANGE, { damage = killer.stats.scorch, source = killer, knockback = 120 })
  end
end)
