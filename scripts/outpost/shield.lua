-- The shield turns by itself to the nearest threat. Where a shot meets it decides where the shot goes, so the skill is in where the player stands.
local shields = require("lib.combat.shields")

local RADIUS, SIGHT = 48, 420

on("update", function()
  local me, made = state.hero, tune.shield
  if not me:alive() then return end
  if not (state.playing and input.down("shield")) then return shields.hold(me, nil) end
  local shot = world.nearest(me.x, me.y, SIGHT, "against_player")
  local threat = shot and shot.shooter:alive() and shot.shooter or world.nearest(me.x, me.y, SIGHT, "enemy") or shot
  local facing = threat and shields.bearing(me, threat) or math.deg(math.atan2(me.aim_y, me.aim_x))
  shields.hold(me, { facing = facing, radius = RADIUS, arc = made.arc, spread = made.spread, power = made.power })
  steer.face(me, false)
  me.flip_x = math.abs(facing) > 90
end)
