on("start", function() state.runner = world.spawn { vx = 60 } end)
on("ui", function()
  if state.menu then world.freeze() end
end)
on("ui", function()
  if state.menu and (ui.back() or ui.button("Close")) then
    state.menu = false
    input.consume()
  end
end)
on("update", function()
  if input.pressed("ui_back") then state.menu = true end
end)
