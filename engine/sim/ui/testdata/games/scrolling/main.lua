state.count, state.zooms = 10000, 0

on("ui", function()
  state.declared = 0
  ui.panel({ x = 0, y = 0, w = 400, padding = 0 }, function()
    if state.story then
      ui.scroll({ id = "story", h = 200, gap = 0 }, function()
        for i = 1, 20 do ui.label("Line " .. i, { h = 50 }) end
      end)
    else
      ui.list(state.count, { id = "rows", h = 200, row_height = 50, gap = 0 }, function(i)
        state.declared = state.declared + 1
        if ui.button("Row " .. i, { id = i .. "" }) then state.picked = i end
        if ui.button("Buy") then state.bought = i end
      end)
    end
    if ui.button("Back") then state.picked = "back" end
  end)
end)

on("update", function()
  if input.pressed("zoom") then state.zooms = state.zooms + 1 end
end)
