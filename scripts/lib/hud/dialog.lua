---Shows a title, some lines and buttons, with one more to quit. Call it in on("ui").
---@param panel PanelOptions where it goes, and how wide it is
---@param title string
---@param lines string[]
---@param buttons [string, fun()][] each is a label and what it does; the first has the focus
return function(panel, title, lines, buttons)
  panel.padding, panel.gap = 24, 8
  ui.panel(panel, function()
    ui.label(title, { text_size = 42, font = "bold", color = "#ffd166", align = "center" })
    for _, line in ipairs(lines) do ui.label(line, { text_size = 19, align = "center" }) end
    ui.space(4)
    for i, button in ipairs(buttons) do
      if ui.button(button[1], { focus = i == 1 or nil }) then button[2]() end
    end
    if ui.button(tr("Quit")) then game.quit() end
  end)
end
