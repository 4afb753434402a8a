-- How well the run is going: knockouts, wounds, the streak of blows, and the grade that they earn.
local heroes = require("heroes")

local STREAK_SECONDS = 2.2

state.knockouts = 0
state.wounds = 0
state.streak = 0
state.best_streak = 0

---The letter for a finished run: S for almost no damage, A for losing at most one bar of health each, B for no retry, and C otherwise.
---@return string
function rules.grade()
  local bars = state.wounds / state.hero.max_hp / #heroes.all()
  return state.retries > 0 and "C" or bars <= 0.3 and "S" or bars <= 1 and "A" or "B"
end

on("died", function(e)
  if e:has_tag("enemy") then state.knockouts = state.knockouts + 1 end
end)

on("damaged", function(e, amount)
  if heroes.includes(e) then state.wounds, state.streak = state.wounds + amount, 0 end
end)

on("blow_landed", function(attacker, target)
  if not heroes.includes(attacker) or not target.stance then
    return
  end
  if state.streak_timer then state.streak_timer:cancel() end
  -- The hero has gone too long without landing a blow.
  state.streak_timer = after(STREAK_SECONDS, "streak_ended")
  state.streak = state.streak + 1
  state.best_streak = math.max(state.best_streak, state.streak)
end)

on("streak_ended", function() state.streak = 0 end)
