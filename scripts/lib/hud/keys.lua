-- Names the controls of whichever device the player last used.
local keys = {}

local INK = "#211e34"

---@param keyboard string
---@param gamepad string
---@return string
function keys.pick(keyboard, gamepad)
  return input.device == "gamepad" and gamepad or keyboard
end

---Shows a key cap, and what the key does. It has no background, so clicks pass through it.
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
