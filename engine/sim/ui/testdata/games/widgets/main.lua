state.volume, state.on, state.clicks = 12000, false, 0

on("ui", function()
  ui.panel({ w = 600, disabled = state.disabled }, function()
    state.volume = ui.slider("Volume", state.volume, 0, 20000, 500)
    state.on = ui.toggle("Switch", state.on)
    ui.group({}, function()
      if ui.button("Go", { id = tr("Onwards") }) then state.clicks = state.clicks + 1 end
    end)
  end)
end)

on("update", function()
  if input.released("ui_click") then state.releases = (state.releases or 0) + 1 end
end)
