-- A side-view enemy: it closes in on its target, over platforms if it must, then winds up and strikes.
-- Its definition gives `speed`, `rest` (seconds between attacks) and either a `move` (an attack with a `range`)
-- or a `pattern`: a sequence whose steps are made by `enemy.uses`.
local fighter = require("lib.action.fighter")
local health = require("lib.combat.health")
local jump = require("lib.action.jump")
local sequence = require("lib.sequence")

local enemy = {}

local LEVEL, LEAP, SPACING = 56, 165, 52

validate("fighter", function(def)
  if def.move and not (defs.attack and defs.attack[def.move] and defs.attack[def.move].range) then
    return "move must name an attack that has a range", "move"
  elseif def.pattern and not (defs.sequence and defs.sequence[def.pattern]) then
    return "pattern must name a sequence", "pattern"
  elseif (def.move or def.pattern) and not (type(def.speed) == "number" and type(def.rest) == "number") then
    return "an enemy needs a speed and a rest, both numbers", "speed"
  end
end)

---Whether an enemy that is in range may start its attack. They take turns, so that the player can follow a crowd's attacks.
---@param e Entity
---@return boolean
function rules.enemy_may_attack(e)
  for _, other in ipairs(world.all("enemy")) do
    if other ~= e and other.swing and not other.swing.open and not other.swing.spent then
      return false
    end
  end
  return true
end

---Whom an enemy goes for: by default, the oldest entity tagged "player".
---@param _ Entity the enemy
---@return Entity?
function rules.action_enemy_target(_)
  return world.first("player")
end

---The seconds that an enemy waits after an attack.
---@param e Entity
---@return number
function rules.enemy_rest(e)
  return e.rest * (0.7 + 0.6 * math.random()) / (e.tempo or 1)
end

---@param def table
---@param x number
---@param y number
---@return Entity
function enemy.spawn(def, x, y)
  local e = fighter.spawn(def, x, y)
  e:set_tag("enemy", true)
  e.resting = rules.enemy_rest(e)
  e.routine = def.pattern and sequence.start(def.pattern, e)
  return e
end

---Returns a step for a pattern: close in and make one attack.
---@param attack string
---@return fun(e: Entity): string
function enemy.uses(attack)
  return function(e)
    e.move = attack
    return sequence.HOLD
  end
end

on("swing_finished", function(e)
  if e:has_tag("enemy") then
    e.resting = rules.enemy_rest(e)
    if e.routine then
      e.move = nil
      sequence.resume(e.routine)
    end
  end
end)

-- An enemy with poise strikes back at once, so that the player cannot keep it stunned.
on("blow_landed", function(_, e)
  if e.poise and e.resting then e.resting = 0 end
end)

---@param e Entity
---@param target Entity
---@return integer count of the living enemies between it and its target
local function queue_ahead(e, target)
  local ahead, own = 0, e.x - target.x
  world.each("enemy", function(other)
    local theirs = other.x - target.x
    local nearer = math.abs(theirs) < math.abs(own) - 8 or math.abs(theirs) < math.abs(own) + 8 and other.id < e.id
    if other ~= e and not other.dead and theirs * own > 0 and nearer then
      ahead = ahead + 1
    end
  end)
  return ahead
end

---@param e Entity
---@param target Entity
---@return number direction to walk in
local function pursue(e, target)
  local dx, dy, attack = target.x - e.x, target.y - e.y, e.move and defs.attack[e.move]
  local towards, distance = dx < 0 and -1 or 1, math.abs(dx)
  fighter.face(e, dx)
  if not mover.ground(e) then
    return distance > 24 and towards or 0
  elseif mover.ground(target) and dy < -LEVEL then
    if distance < 70 and e.resting <= 0 then
      jump.leap(e, LEAP)
      e.resting = 0.9
    end
    return distance > 24 and towards or 0
  elseif dy > LEVEL then
    mover.drop(e)
    return towards
  elseif attack and distance <= attack.range and math.abs(dy) <= LEVEL and e.resting <= 0 and rules.enemy_may_attack(e) then
    fighter.attack(e, attack.id)
    return 0
  elseif mover.wall(e) == towards and distance > 100 then
    jump.leap(e, LEAP)
  end
  local wanted = (attack and attack.range or 120) * 0.85 + SPACING * queue_ahead(e, target)
  return distance > wanted and towards or distance < math.min(wanted - 30, 40 + SPACING * queue_ahead(e, target)) and -0.6 * towards or 0
end

on("update", function(dt)
  if dt == 0 then return end
  world.each("enemy", function(e)
    if e.stance == "free" then
      e.resting = e.resting - dt
      local target = rules.action_enemy_target(e)
      local direction = target and health.living(target) and pursue(e, target) or 0
      jump.run(e, direction, { speed = e.speed * (e.tempo or 1), acceleration = 1400, air_control = 0.5 }, dt)
    end
  end)
end)

return enemy
