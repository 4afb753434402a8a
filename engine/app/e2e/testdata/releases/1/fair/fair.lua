local fair = { STALLS = { "names", "booth", "runner", "skittles", "ducks", "duel", "orchard", "tent", "sign" } }

function fair.finish(stall)
  if not state.done[stall] then
    state.done[stall] = game.tick
    emit("stall_finished", stall)
  end
end

function fair.waiting()
  local waiting = {}
  for _, stall in ipairs(fair.STALLS) do
    if not state.done[stall] then waiting[#waiting + 1] = stall end
  end
  return waiting
end

function fair.near(got, want, within)
  assert(math.abs(got - want) <= within, ("got %s, want %s"):format(got, want))
end

return fair
