-- Hit boxes, which a clip's `hit_open` and `hit_close` events open and close, and the hurt boxes that they find.
--
--   define("attack", "jab", { clip = "hero_jab", box = { x = 10, y = -80, w = 50, h = 30 }, attack = 6 })
--
-- A box is measured from the entity as it faces right. An entity faces left while it has `flip_x`.
local hitbox = {}

---@class Swing
---@field id string the id of the attack
---@field struck Entity[]
---@field open? boolean
---@field spent? boolean it has opened and closed

validate("attack", function(def)
  for _, key in ipairs { "x", "y", "w", "h" } do
    if type(def.box) ~= "table" or type(def.box[key]) ~= "number" or (key == "w" or key == "h") and def.box[key] <= 0 then
      return "box must have an x and a y, and a positive w and h", "box"
    end
  end
  for _, key in ipairs { "attack", "knock_x", "knock_y", "stop", "lunge", "range" } do
    if def[key] ~= nil and not (type(def[key]) == "number" and def[key] >= 0) then
      return key .. " must be a number that is not negative", key
    end
  end
  if def.next and not defs.attack[def.next] then
    return ("there is no attack %q"):format(tostring(def.next)), "next"
  end
  local clip = def.clip and defs.clip and defs.clip[def.clip]
  if def.clip and not (clip and clip.events and clip.events.hit_open and not clip.loop) then
    return "clip must name a clip that does not loop and has a hit_open event", "clip"
  end
end)

---Whether a hit box that reaches a target counts. One that does not may count later in the swing.
---@param attacker Entity
---@param target Entity
---@return boolean
function rules.can_hit(attacker, target)
  return attacker.team ~= target.team and not target.dead and not target.invulnerable
end

---Lets an entity be hit, in a box that stands on its position.
---@param e Entity
---@param w number
---@param h number
function hitbox.add_hurtbox(e, w, h)
  e.hurtbox = world.spawn {
    wearer = e, w = w, h = h, tags = { "hurtbox" }, body = { type = "kinematic", sensor = true, category = "hurtbox", collides = {} },
  }
  e.hurtbox:attach(e, { y = -h / 2 })
end

---@param e Entity
---@return table? attack the definition of what it is swinging
function hitbox.attack(e)
  return e.swing and defs.attack[e.swing.id]
end

---@param e Entity
---@param open boolean
local function set_open(e, open)
  e.swing.open, e.swing.spent = open, not open
  e:set_tag("hitbox", open)
end

---Ends any swing at once.
---@param e Entity
function hitbox.cancel(e)
  e.swing = nil
  e:set_tag("hitbox", false)
end

---Starts an attack. One with no clip, such as a projectile's, is open from the start.
---@param e Entity
---@param id string
function hitbox.swing(e, id)
  local attack = defs.attack[id] or error(("there is no attack %q"):format(tostring(id)), 2)
  hitbox.cancel(e)
  e.swing = { id = id, struck = {} }
  if attack.clip then
    e:play(attack.clip, e.tempo)
  else
    set_open(e, true)
  end
end

---Returns where the hit box of an entity's swing is, open or not.
---@param e Entity
---@return number x, number y, number w, number h
function hitbox.area(e)
  local box = (hitbox.attack(e) or {}).box or { x = 0, y = 0, w = 0, h = 0 } -- its mod may have been switched off
  return e.flip_x and e.x - box.x - box.w or e.x + box.x, e.y + box.y, box.w, box.h
end

on("clip_event", function(e, name)
  if hitbox.attack(e) and (name == "hit_open" or name == "hit_close") then
    set_open(e, name == "hit_open")
    -- A swing's hit box has opened or closed: entity, attack, open.
    emit("hitbox_changed", e, hitbox.attack(e), e.swing.open)
  end
end)

---@param list Entity[]
---@param e Entity
---@return boolean
local function holds(list, e)
  for _, other in ipairs(list) do
    if other == e then return true end
  end
  return false
end

on("late_update", function()
  world.each("hitbox", function(attacker)
    local x, y, w, h = hitbox.area(attacker)
    for _, box in ipairs(w > 0 and physics.in_rect(x, y, w, h, { categories = { "hurtbox" }, sensors = true }) or {}) do
      local target = box.wearer
      if target ~= attacker and not holds(attacker.swing.struck, target) and rules.can_hit(attacker, target) then
        table.insert(attacker.swing.struck, target)
        -- A hit box has reached a hurt box, which it does once in a swing: attacker, target, attack.
        emit("hitbox_touched", attacker, target, hitbox.attack(attacker))
      end
    end
  end)
end)

return hitbox
