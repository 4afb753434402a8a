-- The launcher, and every game's pause menu.
on("ui", function()
  ui.panel({ anchor = "center", w = 420, modal = launcher.playing ~= nil }, function()
    if launcher.playing then
      ui.label(tr("Paused"), { size = 40, font = "bold", align = "center" })
      if ui.button(tr("Resume")) or ui.back() then launcher.resume() end
      if ui.button(tr("Leave the game")) then launcher.leave() end
      return
    end
    ui.label("Perigee", { size = 40, font = "bold", align = "center" })
    for _, id in ipairs(launcher.games()) do
      if ui.button(id) then launcher.play(id) end
    end
  end)
end)
