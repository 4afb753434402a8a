-- Hints that name the controls of whichever device the player last used.
local keys = {}

local INK = "#211e34"

local ICON, WORDS, HINT = { text_size = 19 }, { text_size = 18, font = "bold", outline = INK }, { layout = "row", align = "center", gap = 5 }

---Shows the present control of some actions, and what it does. It shows nothing if the device in use has no such control.
---It has no background, so clicks pass through it.
---@param text string
---@param action string
---@param ... string
function keys.show(text, action, ...)
  local icon = input.icon(action, ...)
  if icon ~= "" then
    ui.group(HINT, function()
      ui.label(icon, ICON)
      ui.label(text, WORDS)
    end)
  end
end

---Says how to open the pause menu. A touch screen has a button for that, and needs no hint.
function keys.menu()
  if input.device ~= "touch" then keys.show(tr("Menu"), "ui_menu") end
end

---@param keyboard string
---@param gamepad string
---@return string
function keys.pick(keyboard, gamepad)
  return input.device == "gamepad" and gamepad or keyboard
end

---Like `show`, with names that are fixed, whatever the player has bound.
---@param keyboard string
---@param gamepad string
---@param text string
function keys.hint(keyboard, gamepad, text)
  local theme = defs.theme and defs.theme.default
  ui.group({ layout = "row", align = "center", gap = 7 }, function()
    ui.group({ color = "#fff8e8", skin = theme and theme.focus_skin, padding = 3, layout = "row", gap = 0 }, function()
      ui.space(5)
      ui.label(keys.pick(keyboard, gamepad), { text_size = 15, font = "bold", color = INK })
      ui.space(5)
    end)
    ui.label(text, { text_size = 18, font = "bold", outline = INK })
  end)
end

return keys
