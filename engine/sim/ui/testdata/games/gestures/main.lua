-- A grid of 3 by 3 cells, 50 pixels apart from the top left corner, and a button to the right of it. Cell 5 cannot be dragged.
state.shown = true

on("ui", function()
  if not state.shown then
    return
  end
  ui.group({ x = 0, y = 0, layout = "row", gap = 0, align = "center" }, function()
    ui.group({ gap = 0 }, function()
      for row = 0, 2 do
        ui.group({ layout = "row", gap = 0 }, function()
          for n = row * 3 + 1, row * 3 + 3 do
            ui.cell({ id = "c" .. n, w = 50, h = 50, draggable = n ~= 5 })
            ui.tooltip("c" .. n, {}, function() ui.button("About " .. n) end)
          end
        end)
      end
    end)
    ui.button("Done", { h = 40 })
  end)
  ui.carry(function() ui.label("Carrying " .. ui.dragging()) end)
  if ui.dropped() then
    emit("dropped", ui.dropped())
  end
end)

on("update", function()
  if input.single_tapped("dash") then emit("tapped", "single") end
  if input.double_tapped("dash") then emit("tapped", "double") end
end)
