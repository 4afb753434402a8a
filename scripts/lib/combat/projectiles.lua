-- Shots that home on a unit, and do their harm when they land.
local health = require("lib.combat.health")

local projectiles = {}

---Fires a unit's `projectile` from its `muzzle`, at the middle of the target's `height`.
---@param unit Entity
---@param target Entity
function projectiles.launch(unit, target)
  local def, muzzle = defs.projectile and defs.projectile[unit.projectile or ""], unit.muzzle
  if not def then
    error(("the unit %q reached an emit event, and has no projectile"):format(unit.def.id))
  end
  local ahead, down = muzzle and muzzle.x or 0, muzzle and muzzle.y or 0
  local shot = world.spawn {
    def = def, x = unit.x + (unit.flip_x and -ahead or ahead), y = unit.y + down, shooter = unit, attack = unit.attack, victims = target.side,
  }
  shot:set_tag("projectile")
  local aim = -(target.height or 0) / 2
  if def.turns then
    shot.angle = math.deg(math.atan2(target.y + aim - shot.y, target.x - shot.x))
  end
  steer.home(shot, target, def.speed, { y = aim, turns = def.turns, done = "projectile_arrived" })
  -- A shot is on its way: projectile, shooter.
  emit("projectile_launched", shot, unit)
end

on("projectile_arrived", function(shot, target)
  shot:destroy()
  if not health.living(target) then
    return
  end
  local attacker = shot.shooter:alive() and shot.shooter or shot
  for _, victim in ipairs(shot.splash and world.in_circle(target.x, target.y, shot.splash, shot.victims) or { target }) do
    emit("attack", attacker, victim, shot)
  end
  -- A shot has struck a living target: projectile, target.
  emit("projectile_landed", shot, target)
end)

return projectiles
