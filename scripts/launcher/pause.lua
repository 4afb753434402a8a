-- What Esc shows over a game.
local parts = require("parts")

return function()
  local about = launcher.card(state.game)
  ui.panel({ anchor = "center", layout = "row", modal = true, padding = 28, gap = 32 }, function()
    ui.group({ w = 300 }, function()
      ui.label(tr("Paused"), { text_size = 36, font = "bold" })
      if ui.button(tr("Resume")) or ui.back() then launcher.resume() end
      if ui.button(tr("Saves")) then parts.open("saves") end
      if ui.button(tr("Mods")) then parts.open("mods") end
      if ui.button(tr("Options")) then parts.open("options") end
      if ui.button(tr("Restart")) then launcher.restart() end
      if launcher.leaves_to and ui.button(launcher.leaves_to == "launcher" and tr("Back to the launcher") or tr("Quit")) then
        launcher.leave()
      end
    end)
    ui.group({ w = 380, gap = 8 }, function()
      ui.label(tr(about.title), { text_size = 26, h = 48, font = "bold", color = parts.ACCENT })
      for _, line in ipairs(about.controls) do
        ui.label(tr(line), { text_size = 18 })
      end
      ui.space()
      local keys = { tr("F6: quick save"), tr("F9: quick load"), tr("F11: fullscreen"), about.rewinds and tr("Hold Backspace: rewind") or nil }
      ui.label(table.concat(keys, "\n"), { text_size = 16, color = parts.MUTED })
    end)
  end)
end
