-- The feel of running and jumping, for a mover: variable height, a grace period after a ledge and a buffered press.
local jump = {}

---@class RunSettings
---@field speed number pixels a second
---@field acceleration number on the ground, in pixels per second squared
---@field air_control number the fraction of the acceleration that applies in the air

---@class JumpSettings
---@field height number pixels, with the button held
---@field cut number the share of its upward speed that a jump keeps when the button is let go
---@field grace number seconds after leaving a ledge in which it can still jump
---@field buffer number seconds for which a press waits for the ground

---The upward speed that takes a mover to a height.
---@param _ Entity
---@param height number
---@return number
function rules.jump_speed(_, height)
  local gravity = math.max(physics.gravity_y, 0)
  return math.sqrt(2 * gravity * height) + gravity / 120 -- half a tick's gravity corrects for gravity being applied once a tick
end

---Speeds up or slows down towards a direction.
---@param e Entity
---@param direction number from -1 to 1
---@param settings RunSettings
---@param dt number
function jump.run(e, direction, settings, dt)
  local most = settings.acceleration * (mover.ground(e) and 1 or settings.air_control) * dt
  e.vx = e.vx + math.max(-most, math.min(most, direction * settings.speed - e.vx))
end

---Jumps now, wherever it is.
---@param e Entity
---@param height number
function jump.leap(e, height)
  e.vy, e.jump_grace, e.jump_wish = -rules.jump_speed(e, height), nil, nil
  -- A mover has jumped: entity.
  emit("jumped", e)
end

---@param seconds? number
---@param dt number
---@return number?
local function count_down(seconds, dt)
  return seconds and seconds - dt > -1e-9 and seconds - dt or nil
end

---Call it in every update, so that a press made while it cannot jump is remembered.
---@param e Entity
---@param intent { pressed: boolean, held: boolean, able: boolean }
---@param settings JumpSettings
---@param dt number
function jump.step(e, intent, settings, dt)
  e.jump_grace = mover.ground(e) and e.vy >= 0 and settings.grace or count_down(e.jump_grace, dt)
  e.jump_wish = intent.pressed and settings.buffer or count_down(e.jump_wish, dt)
  if e.jump_wish and e.jump_grace and intent.able then
    jump.leap(e, settings.height)
    e.jump_rising = true
  elseif e.jump_rising and (e.vy >= 0 or not intent.held) then
    e.vy, e.jump_rising = e.vy < 0 and e.vy * settings.cut or e.vy, nil
  end
end

return jump
