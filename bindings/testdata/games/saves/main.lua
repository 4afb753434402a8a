state.gold = 0
progress.visits = 0

on("update", function() state.gold = state.gold + 1 end)

on("ui", function()
  ui.panel({}, function()
    for _, save in ipairs(game.saves()) do
      ui.image(save.picture, { h = 36 })
      if ui.button(save.label, { id = save.slot }) then game.load(save.slot) end
    end
  end)
end)

on("game.saved", function() end)
on("game.loaded", function() end)
