-- The box in which the keeper and the King speak. It leaves the cave bright, so that the speaker stays in view.
require("lib.dialogue")
local style = require("show.style")

local WIDTH, PORTRAIT = 380, 48
local RIGHT = (game.width + WIDTH) / 2

---@param choices string[]
---@return integer? picked
local function answers(choices)
  local picked
  ui.panel({ anchor = "bottom_right", x = RIGHT, y = game.height - 71, w = 130, padding = 7, gap = 1 }, function()
    for number, choice in ipairs(choices) do
      if ui.button(choice, { id = "dialogue choice " .. number, align = "start", h = 20 }) then picked = number end
    end
  end)
  return picked
end

---@param line { text: string, choices?: string[], revealed: number, speaker?: string, color?: string, portrait?: string, frame?: integer }
---@param choosing boolean
---@return boolean go_on, integer? picked
function rules.dialogue_box(line, choosing)
  local box = {
    id = "dialogue", skin = style.PANEL, focus = false,
    anchor = "bottom", x = game.width / 2, y = game.height - 6, w = WIDTH, h = 64, layout = "row", padding = 8, gap = 8,
  }
  local clicked = ui.cell(box, function()
    if line.portrait then ui.image(line.portrait, { frame = line.frame, w = PORTRAIT, h = PORTRAIT }) end
    ui.group({ gap = 2, align = "start" }, function()
      ui.label(line.speaker or "", { color = line.color or "accent" })
      ui.label(line.text, { reveal = line.revealed, w = 280, h = 30 })
    end)
  end)
  local go_on = not choosing and ui.button("▼", {
    id = "dialogue next", anchor = "bottom_right", x = RIGHT - 8, y = game.height - 14, w = 20, h = 16,
  })
  return clicked or go_on, choosing and answers(line.choices) or nil
end
