-- A lit brazier gives oil and light, and draws an ambush. Enough of them unseal the way on.
local cave = require("cave")
local hunters = require("monsters.hunters")
local lamp = require("hero.lamp")
local places = require("places.spawn")
local sight = require("cave.sight")

local SECOND_WAVE_SECONDS = 4

---How many of a floor's braziers must be lit.
---@param count integer
---@return integer
function rules.braziers_needed(count)
  return count - 1
end

---@param brazier Place
local function ambush(brazier)
  hunters.send(cave.theme().ambush, "brazier")
  task.wait(SECOND_WAVE_SECONDS)
  if brazier.number > 1 then hunters.send(brazier.number, "brazier") end
end

---@param brazier Place
---@param hero Hero
local function light_it(brazier, hero)
  places.spend(brazier)
  state.braziers_lit = state.braziers_lit + 1
  brazier.lit, brazier.number = true, state.braziers_lit
  brazier:set_tag("fire")
  sight.disturb()
  lamp.fill(tune.lamp.brazier_oil)
  -- A hero has lit a brazier.
  emit("brazier_lit", brazier, hero)
  task.spawn_for(brazier, ambush)
  if state.braziers_lit == state.braziers_needed then
    state.unsealed = true
    -- Enough braziers burn: the stairs are open, or the boss can be woken.
    emit("unsealed")
  end
end

define("place", "brazier", { prompt = tr("Light"), size = 5, shine = 120, use = light_it })
