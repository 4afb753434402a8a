-- Rebinding a game's keys and buttons.
local parts = require("parts")

---@param controls string[]
---@return string
local function spell(controls)
  return #controls == 0 and "–" or (table.concat(controls, ", "):gsub("pad_", ""):gsub("_", " "))
end

---@param action table
local function row(action)
  local name = tr((action.name:gsub("_", " ")))
  if ui.cell({ id = "bind " .. action.name, layout = "row", align = "center", h = 38, padding = 8 }, function()
    ui.label(name, { text_size = 18, w = 220, h = 24, font = "bold" })
    ui.label(spell(action.keys), { text_size = 17, w = 280, h = 24 })
    ui.label(spell(action.buttons), { text_size = 17, w = 240, h = 24, color = parts.MUTED })
  end) then
    state.binding = { name = name, since = game.tick }
    launcher.rebind(state.game, action.name)
  end
end

return function()
  parts.page(tr("Controls: {1}", tr(launcher.card(state.game).title)), 840, function()
    ui.group({ layout = "row", padding = 8, h = 34 }, function()
      ui.label(tr("Action"), { text_size = 15, w = 220, color = parts.MUTED })
      ui.label(tr("Keyboard and mouse"), { text_size = 15, w = 280, color = parts.MUTED })
      ui.label(tr("Gamepad"), { text_size = 15, w = 240, color = parts.MUTED })
    end)
    parts.paged("controls", launcher.actions(state.game), 10, row)
  end, function()
    if ui.button(tr("Reset"), { text_size = 20, w = 150 }) then launcher.reset_controls(state.game) end
  end)
  if launcher.capturing then
    -- It gives up by itself, for players who have no Esc key.
    local left = 5 - math.floor((game.tick - state.binding.since) / 60)
    ui.panel({ anchor = "center", w = 520, padding = 28, outline = parts.ACCENT }, function()
      ui.label(tr("Press a key or button for {1}", state.binding.name), { text_size = 24, font = "bold", align = "center" })
      ui.label(tr("Esc cancels, or wait {1} s", left), { text_size = 18, color = parts.MUTED, align = "center" })
    end)
    if left <= 0 then launcher.stop_capturing() end
  end
end
