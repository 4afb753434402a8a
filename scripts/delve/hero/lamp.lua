-- The lamp's oil burns down and its light shrinks. In the dark, hunters keep coming.
local hunters = require("monsters.hunters")

local LOW_OIL = 20
local DARK_SECONDS = 9

local lamp = {}

state.darkness = 0

---The oil that the lamp burns in a second, out of 100.
---@return number
function rules.oil_burn()
  if state.boss then return 0 end
  local thrift = 0
  for _, hero in ipairs(state.heroes) do thrift = thrift + hero.stats.thrift end
  return 100 / tune.lamp.seconds / (1 + thrift)
end

---How far the lamp shines with some oil, in pixels.
---@param oil number
---@return number
function rules.lamp_radius(oil)
  return tune.lamp.dim + (tune.lamp.bright - tune.lamp.dim) * math.sqrt(math.min(1, oil / 70))
end

---@param oil number
---@return boolean filled False if it was full
function lamp.fill(oil)
  if state.oil > 99 then return false end
  state.oil = math.min(100, state.oil + oil)
  return true
end

on("update", function(dt)
  if state.phase ~= "playing" then return end
  local oil = math.max(0, state.oil - rules.oil_burn() * dt)
  -- The lamp is down to a fifth of its oil.
  if oil < LOW_OIL and not state.oil_is_low then emit("oil_ran_low") end
  state.oil, state.oil_is_low, state.lamp_radius = oil, oil < LOW_OIL, rules.lamp_radius(oil)
  state.darkness = oil == 0 and not state.boss and state.darkness + dt or 0
  if state.darkness >= DARK_SECONDS then
    state.darkness = 0
    hunters.send(2, "dark")
  end
end)

on("floor_left", function() lamp.fill(tune.lamp.stairs_oil) end)

return lamp
