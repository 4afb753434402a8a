-- The shield turns by itself to the nearest threat. Where a shot meets it decides where the shot goes, so the skill is in the footwork.
local health = require("lib.combat.health")

local RADIUS, CHEST, SIGHT, HIT_RADIUS, RETURN_SPEED = 48, 28, 420, 40, 520

---The heading of a shot that leaves the shield: straight out from the middle, and wider towards the rim.
---@param facing number the shield's heading, in degrees clockwise from the right
---@param offset number where it was struck, from -1 to 1, clockwise
---@param _shot Entity
---@return number degrees
function rules.bounce_angle(facing, offset, _shot)
  return facing + offset * tune.shield.spread
end

local function bearing(me, x, y) return math.deg(math.atan2(y - me.y + CHEST, x - me.x)) end

---@param me Entity
---@return number degrees
local function threat(me)
  local shot = world.nearest(me.x, me.y - CHEST, SIGHT, "hostile")
  local foe = shot and shot.shooter:alive() and shot.shooter or world.nearest(me.x, me.y, SIGHT, "enemy")
  if foe then return bearing(me, foe.x, foe.y - foe.height / 2) end
  return shot and bearing(me, shot.x, shot.y) or math.deg(math.atan2(me.aim_y, me.aim_x))
end

---@param shot Entity
---@param degrees number
local function send_back(shot, degrees)
  steer.stop(shot)
  shot.vx, shot.vy = math.cos(math.rad(degrees)) * RETURN_SPEED, math.sin(math.rad(degrees)) * RETURN_SPEED
  shot.tags, shot.attack, shot.lifetime = { "projectile", "returned" }, shot.attack * tune.shield.power, 1.5
  -- The shield has turned a shot: projectile, heading in degrees.
  emit("shot_returned", shot, degrees)
end

on("projectile_launched", function(shot) shot:set_tag("hostile", shot.victims == "player") end)

on("update", function()
  for _, shot in ipairs(world.all("returned")) do
    local enemy = world.nearest(shot.x, shot.y + CHEST, HIT_RADIUS, "enemy")
    if enemy then
      health.strike(shot, enemy)
      shot:destroy()
    end
  end
  if not state.playing then return end
  local me = state.hero
  me.shield_angle = input.down("shield") and threat(me) or nil
  if not me.shield_angle then return end
  steer.face(me, false)
  me.flip_x = math.abs(me.shield_angle) > 90
  for _, shot in ipairs(world.in_circle(me.x, me.y - CHEST, RADIUS, "hostile")) do
    local offset = ((bearing(me, shot.x, shot.y) - me.shield_angle + 180) % 360 - 180) / tune.shield.arc
    if math.abs(offset) <= 1 then send_back(shot, rules.bounce_angle(me.shield_angle, offset, shot)) end
  end
end)

on("draw", function()
  if not (state.playing and state.hero.shield_angle) then return end
  local points, x, y = {}, draw.position(state.hero)
  for step = -8, 8 do
    local angle = math.rad(state.hero.shield_angle + step / 8 * tune.shield.arc)
    points[#points + 1] = x + math.cos(angle) * (RADIUS - 6)
    points[#points + 1] = y - CHEST + math.sin(angle) * (RADIUS - 6)
  end
  draw.line(points, { color = "#4fb2ff70", line_width = 12, layer = "glow" })
  draw.line(points, { color = "#e4f5ff", line_width = 4, layer = "glow" })
end)
