-- When the world stops: for menus and talk, and for a moment when a blow lands.
local dialogue = require("lib.dialogue")

local pace = {}

---Stops the world for a moment, so that a blow is felt.
---@param weight number 1 for an ordinary blow
function pace.hit_stop(weight)
  if tune.feel.hit_stop > 0 then world.freeze(tune.feel.hit_stop * weight) end
end

---@return boolean waiting Whether a menu or a talk has the players' attention
function pace.waiting()
  return state.menu ~= nil or state.talk ~= nil and not state.talk:done() or dialogue.is_open()
end

on("late_update", function()
  if pace.waiting() then world.freeze() end
end)

return pace
