-- `perigee rules __GAME__` lists the rules that you can wrap, the events that you can hear and the definitions that you can patch:
--
--   wrap("some_rule", function(inner, ...) return inner(...) * 2 end)
state.seconds = 0

on("update", function(dt)
  state.seconds = state.seconds + dt
end)

on("ui", function()
  if tune.shown then
    ui.label(tr("{1} s", math.floor(state.seconds)), { anchor = "bottom_left", outline = "#000000" })
  end
end)
