-- What Esc shows over a game.
local parts = require("parts")

local function ask_to_restart()
  state.question = { title = tr("Restart the game?"), text = tr("What you have not saved is lost."), yes = tr("Restart"), call = launcher.restart }
end

---@param entry table
local function choose(entry)
  local function chosen() launcher.choose_entry(entry.id) end
  if entry.question then
    state.question = { title = tr(entry.label), text = tr(entry.question), yes = tr("Yes"), call = chosen }
  else
    chosen()
  end
end

---@param about table
local function buttons(about)
  if ui.button(tr("Resume")) or ui.back() then launcher.resume() end
  if about.slots and ui.button(tr("Saves")) then parts.open("saves") end
  if about.moddable and ui.button(tr("Mods")) then parts.open("mods") end
  if ui.button(tr("Options")) then parts.open("options") end
  for _, entry in ipairs(launcher.entries()) do
    if ui.button(tr(entry.label), { id = "entry " .. entry.id }) then choose(entry) end
  end
  if about.restart and ui.button(tr("Restart")) then ask_to_restart() end
  parts.leave_button()
end

---@param about table
---@return string
local function engine_keys(about)
  local keys = {}
  if about.quick_save then
    keys = { tr("F6: quick save"), tr("F9: quick load") }
  end
  table.insert(keys, tr("F11: fullscreen"))
  if about.rewinds then table.insert(keys, tr("Hold Backspace: rewind")) end
  return table.concat(keys, "\n")
end

return function()
  local about = launcher.card(state.game)
  if launcher.prompt == "restart" then
    ask_to_restart()
    state.question.cancel = launcher.resume
  end
  ui.panel({ anchor = "center", layout = "row", modal = true, padding = 28, gap = 32 }, function()
    ui.group({ w = 300 }, function()
      ui.label(tr("Paused"), { text_size = 36, font = "bold" })
      buttons(about)
    end)
    ui.group({ w = 380, gap = 8 }, function()
      ui.label(tr(about.title), { text_size = 26, h = 48, font = "bold", color = parts.ACCENT })
      for _, line in ipairs(about.controls) do
        ui.label(line, { text_size = 18 })
      end
      ui.space()
      if input.device ~= "touch" then
        ui.label(engine_keys(about), { text_size = 18, color = parts.MUTED })
      end
    end)
  end)
end
