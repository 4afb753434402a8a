-- Chains attacks. A press during a swing, or soon after it, leads to the attack's `next`.
local fighter = require("lib.action.fighter")
local hitbox = require("lib.action.hitbox")

local combo = {}

---@class ComboSettings
---@field link number seconds after a swing in which a press still goes on with the chain
---@field buffer number seconds for which a press waits while the fighter cannot attack

---The attack that a press leads to: the fighter's `air_attack`, the next of a chain, or its `first_attack`.
---@param e Entity
---@param previous? table the attack that is still linked
---@return string? id
function rules.next_attack(e, previous)
  if not mover.ground(e) or e.vy < 0 then
    return e.air_attack
  end
  return previous and previous.next or e.first_attack
end

---Call it in every update.
---@param e Entity
---@param pressed boolean
---@param settings ComboSettings
---@param dt number
---@return boolean started
function combo.step(e, pressed, settings, dt)
  local current = hitbox.attack(e)
  local chains = current ~= nil and current.next ~= nil
  e.combo_wish = pressed and settings.buffer or (e.combo_wish or -1) - (chains and 0 or dt)
  e.combo_link = current and settings.link or (e.combo_link or -1) - dt
  e.combo_last = current and current.id or e.combo_link >= 0 and e.stance == "free" and e.combo_last or nil
  if e.combo_wish < 0 or not (e.stance == "free" or chains and e.swing.spent) then
    return false
  end
  local id = rules.next_attack(e, e.combo_last and defs.attack[e.combo_last])
  e.combo_wish = nil
  if id then fighter.attack(e, id) end
  return id ~= nil
end

return combo
