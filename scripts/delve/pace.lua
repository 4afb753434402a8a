-- Stops the world: for menus and talk, and for a moment when a blow lands.
local dialogue = require("lib.dialogue")

local pace = {}

state.hit_stop = 0

---Stops the world for a moment, so that a blow is felt.
---@param weight number 1 for an ordinary blow
function pace.hit_stop(weight)
  state.hit_stop = math.max(state.hit_stop, math.floor(tune.feel.hit_stop * weight))
end

---@return boolean waiting Whether a menu or a line of dialogue has the players' attention
function pace.waiting()
  return state.menu ~= nil or state.talk ~= nil and not state.talk:done() or dialogue.is_open()
end

on("late_update", function()
  local stopped = state.hit_stop > 0
  if stopped then state.hit_stop = state.hit_stop - 1 end
  stopped = stopped or pace.waiting()
  if stopped and not state.usual_speed then
    state.usual_speed, world.speed = world.speed, 0
  elseif not stopped and state.usual_speed then
    state.usual_speed, world.speed = nil, state.usual_speed
  end
end)

return pace
