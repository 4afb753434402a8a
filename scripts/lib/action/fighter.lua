-- What heroes and enemies share in a side view: a stance, the clips that show it, and how a blow lands.
-- A stance is "free", "attacking", "hurt", "down" or "dead". Clips are named for the definition's `look`:
-- look_idle, look_run, look_rise, look_peak, look_fall, look_hurt and look_death, and look_down for one that can be knocked down.
local health = require("lib.combat.health")
local hitbox = require("lib.action.hitbox")
local hitstop = require("lib.action.hitstop")

local fighter = {}

local SKID, PEAK_SPEED, CLOSE, REBOUND = 1500, 160, 50, 260

validate("fighter", function(def)
  for _, key in ipairs { "max_hp", "width", "height" } do
    if type(def[key]) ~= "number" or def[key] <= 0 then
      return key .. " must be a positive number", key
    end
  end
  for _, motion in ipairs { "idle", "run", "rise", "peak", "fall", "hurt", "death" } do
    if not (defs.clip and defs.clip[tostring(def.look) .. "_" .. motion]) then
      return ("there is no clip %s_%s"):format(tostring(def.look), motion), "look"
    end
  end
end)

---Whether a blow interrupts its target and throws it back. Armour prevents that while attacking. Poise prevents it except for heavy blows.
---@param target Entity
---@param attack table
---@return boolean
function rules.flinches(target, attack)
  return not (target.armour and target.stance == "attacking" or target.poise and not attack.heavy)
end

---Whether a blow that makes its target flinch also knocks it down. It cannot be hit until it has got up.
---@param target Entity
---@param attack table
---@return boolean
function rules.knocks_down(target, attack)
  return attack.heavy == true and not target.poise and defs.clip[target.look .. "_down"] ~= nil
end

wrap("can_hit", function(inner, attacker, target) return target.stance ~= "down" and inner(attacker, target) end, -1)

---The velocity that a blow gives its target.
---@param attacker Entity
---@param target Entity
---@param attack table
---@return number vx, number vy
function rules.knockback(attacker, target, attack)
  local weight = target.weight or 1
  return (attack.knock_x or 0) * fighter.facing(attacker) / weight, -(attack.knock_y or 0) / weight
end

---The seconds for which a fighter cannot be hit again.
---@param target Entity
---@return number
function rules.invulnerability(target)
  return target.mercy or 0
end

---The seconds for which a blow freezes the world.
---@param attack table
---@return number
function rules.hitstop(attack)
  return attack.stop or 0
end

---@param e Entity
---@return integer
function fighter.facing(e) return e.flip_x and -1 or 1 end

---@param e Entity
---@param direction number 0 leaves it as it is
function fighter.face(e, direction)
  if direction ~= 0 then e.flip_x = direction < 0 end
end

---Makes a fighter whose position is its feet.
---@param def table
---@param x number
---@param y number
---@return Entity
function fighter.spawn(def, x, y)
  local e = world.spawn {
    def = def, x = x, y = y, stance = "free", clip = def.look .. "_idle",
    body = { type = "kinematic", w = def.width, h = def.height, y = -def.height / 2, category = "fighter", collides = { "", "trigger" } },
  }
  e:set_tag("fighter", true)
  mover.add(e)
  hitbox.add_hurtbox(e, def.width + 6, def.height)
  return health.fill(e)
end

---@param e Entity
---@param stance string
local function enter(e, stance)
  hitbox.cancel(e)
  e.stance = stance
end

---Cuts short whatever a living fighter is doing.
---@param e Entity
function fighter.free(e)
  if not e.dead then enter(e, "free") end
end

---@param e Entity
---@param id string
function fighter.attack(e, id)
  enter(e, "attacking")
  hitbox.swing(e, id)
  -- A fighter has begun to wind up: fighter, attack.
  emit("swing_started", e, defs.attack[id])
end

---@param e Entity
---@param seconds number
function fighter.protect(e, seconds)
  if e.invulnerable then e.invulnerable:cancel() end
  e.invulnerable = seconds > 0 and e:after(seconds, "invulnerability_ended") or nil
end

on("invulnerability_ended", function(e) e.invulnerable = nil end)

---Puts a fighter back on its feet at a place, with the health that it has.
---@param e Entity
---@param x number
---@param y number
function fighter.place(e, x, y)
  e.x, e.y, e.vx, e.vy = x, y, 0, 0
  fighter.free(e)
end

on("hitbox_touched", function(attacker, target, attack)
  if not rules.can_hit(attacker, target) then
    return -- another blow of this tick came first
  end
  local taken = health.strike(attacker, target, attack)
  hitstop.freeze(rules.hitstop(attack))
  if attacker.stance and attack.lunge and not attack.charge then
    -- A blow ends the lunge, and at close range pushes the attacker back, so that it does not walk through a cornered target.
    attacker.vx = -fighter.facing(attacker) * (math.abs(target.x - attacker.x) < CLOSE and REBOUND or 0)
  end
  if target.stance then
    fighter.protect(target, rules.invulnerability(target))
    if target.dead or rules.flinches(target, attack) then
      enter(target, rules.knocks_down(target, attack) and "down" or "hurt")
      target.vx, target.vy = rules.knockback(attacker, target, attack)
      target.flip_x, target.jump_rising = not attacker.flip_x, nil
      target:play(target.look .. "_" .. target.stance)
    end
  end
  -- A blow has been dealt: attacker, target, attack, hit points taken.
  emit("blow_landed", attacker, target, attack, taken)
end)

on("died", function(e)
  if e.stance then
    enter(e, "dead")
    e.vx, e.vy = -fighter.facing(e) * math.max(math.abs(e.vx), 220), math.min(e.vy, -380)
    e:play(e.look .. "_death")
  end
end)

on("hitbox_changed", function(e, attack, open)
  if open and attack.lunge then e.vx = fighter.facing(e) * attack.lunge end
end)

on("clip_finished", function(e)
  if e.stance == "attacking" then
    local attack = hitbox.attack(e)
    enter(e, "free")
    -- A fighter has come to the end of an attack unhurt: fighter, attack.
    emit("swing_finished", e, attack)
  elseif e.stance == "hurt" then
    enter(e, "free")
  elseif e.stance == "down" then
    enter(e, "free")
    fighter.protect(e, rules.invulnerability(e))
  end
end)

on("mover_landed", function(e)
  if e.stance == "attacking" and (hitbox.attack(e) or {}).aerial then enter(e, "free") end
end)

---@param e Entity
---@return string
local function motion(e)
  if mover.ground(e) then
    return math.abs(e.vx) > 20 and "run" or e.pose or "idle"
  end
  return e.vy < -PEAK_SPEED and "rise" or e.vy > PEAK_SPEED and "fall" or "peak"
end

on("late_update", function(dt)
  world.each("fighter", function(e)
    if e.stance == "free" then
      e.clip = e.look .. "_" .. motion(e)
    elseif mover.ground(e) and e.vy >= 0 and not (e.swing and e.swing.open and (hitbox.attack(e) or {}).charge) then
      local skid = SKID * (e.stance == "attacking" and 2 or 1) * dt
      e.vx = e.vx - math.max(-skid, math.min(skid, e.vx))
    end
  end)
end)

return fighter
