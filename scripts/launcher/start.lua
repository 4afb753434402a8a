-- What an exported game opens with, when there is a save to go on from.
local parts = require("parts")

return function()
  local about, save = launcher.card(state.game), parts.save_to_continue()
  ui.panel({ anchor = "center", modal = true, padding = 28, gap = 18 }, function()
    ui.label(tr(about.title), { text_size = 40, font = "bold", color = parts.ACCENT })
    ui.group({ layout = "row", gap = 28 }, function()
      ui.group({ w = 300 }, function()
        if save and ui.button(tr("Continue")) then parts.load(save) end
        if ui.button(tr("New game")) then launcher.resume() end
        if about.slots and ui.button(tr("Saves")) then parts.open("saves") end
        if ui.button(tr("Options")) then parts.open("options") end
        parts.leave_button()
      end)
      ui.group({ w = 384, gap = 8 }, function()
        if not (save and launcher.save_picture(state.game, save.slot, 384, 216)) then
          launcher.cover(state.game, 384, 216)
        end
        if save then
          ui.label(parts.save_summary(save), { text_size = 17, color = parts.MUTED })
        end
      end)
    end)
  end)
end
