-- Freezes the world for a moment, so that a blow has weight. Input goes on, so presses made meanwhile are not lost.
local hitstop = {}

---@param seconds number in real time; it never shortens a freeze that has already begun
function hitstop.freeze(seconds)
  local ticks, under_way = math.floor(seconds * 60 + 0.5), state.hitstop
  if ticks > 0 then
    state.hitstop = { ticks = math.max(ticks, under_way and under_way.ticks or 0), speed = under_way and under_way.speed or world.speed }
    world.speed = 0
  end
end

-- The `ui` phase comes first in a tick, so ending the freeze there gives a whole tick of world time.
on("ui", function()
  local stop = state.hitstop
  if stop and stop.ticks > 0 then
    stop.ticks = stop.ticks - 1
  elseif stop then
    world.speed, state.hitstop = stop.speed, nil
  end
end)

return hitstop
