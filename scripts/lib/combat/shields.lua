-- Shields that reflect shots. A unit holds one up while its `shield` is set, and a reflected shot harms the first enemy that it passes.
local health = require("lib.combat.health")
local units = require("lib.combat.units")

local shields = {}

local HIT_RADIUS, SPEED, SECONDS = 40, 520, 1.5

---@class Shield
---@field facing number degrees clockwise from the right
---@field radius number from the middle of the unit's `height`
---@field arc number degrees covered on each side
---@field spread number degrees by which its rim turns a shot aside
---@field power number multiplies the attack of a reflected shot

---The heading of a shot that leaves a shield: straight out from the middle, and wider towards the rim.
---@param shield Shield
---@param offset number where it was struck, from -1 to 1, clockwise
---@param _shot Entity
---@return number degrees
function rules.bounce_angle(shield, offset, _shot)
  return shield.facing + offset * shield.spread
end

---@param unit Entity
---@param other Entity a unit or a shot
---@return number degrees from the middle of one to the middle of the other
function shields.bearing(unit, other)
  return math.deg(math.atan2(other.y - (other.height or 0) / 2 - unit.y + (unit.height or 0) / 2, other.x - unit.x))
end

---@param unit Entity
---@param shield? Shield nil lowers it
function shields.hold(unit, shield)
  unit.shield = shield
  unit:set_tag("shielded", shield ~= nil)
end

---@param unit Entity
---@param shot Entity
local function meet(unit, shot)
  local shield = unit.shield
  local offset = ((shields.bearing(unit, shot) - shield.facing + 180) % 360 - 180) / shield.arc
  if math.abs(offset) <= 1 then
    local degrees = rules.bounce_angle(shield, offset, shot)
    steer.stop(shot)
    shot.vx, shot.vy, shot.angle = math.cos(math.rad(degrees)) * SPEED, math.sin(math.rad(degrees)) * SPEED, degrees
    shot:set_tag("against_" .. unit.side, false)
    shot:set_tag("returned")
    shot.victims, shot.attack, shot.lifetime = units.FOE[unit.side], shot.attack * shield.power, SECONDS
    -- A shield has reflected a shot: projectile, heading in degrees.
    emit("shot_returned", shot, degrees)
  end
end

on("projectile_launched", function(shot) shot:set_tag("against_" .. shot.victims) end)

on("late_update", function()
  world.each("returned", function(shot)
    local victim = world.nearest(shot.x, shot.y + HIT_RADIUS * 0.7, HIT_RADIUS, shot.victims) -- a unit's position is at its feet
    if victim then
      health.strike(shot, victim)
      shot:destroy()
    end
  end)
  world.each("shielded", function(unit)
    for _, shot in ipairs(world.in_circle(unit.x, unit.y - (unit.height or 0) / 2, unit.shield.radius, "against_" .. unit.side)) do
      meet(unit, shot)
    end
  end)
end)

on("draw", function()
  world.each("shielded", function(unit)
    local shield, points, x, y = unit.shield, {}, draw.position(unit)
    for step = -8, 8 do
      local angle = math.rad(shield.facing + step / 8 * shield.arc)
      points[#points + 1] = x + math.cos(angle) * (shield.radius - 6)
      points[#points + 1] = y - (unit.height or 0) / 2 + math.sin(angle) * (shield.radius - 6)
    end
    draw.line(points, { color = "#4fb2ff70", line_width = 12, layer = "labels" })
    draw.line(points, { color = "#e4f5ff", line_width = 4, layer = "labels" })
  end)
end)

return shields
