-- The row of slots at the foot of the screen. It obeys the actions hotbar_next, hotbar_previous and hotbar_1, hotbar_2...
local slots = require("lib.harvest.slots")
local settings = require("lib.harvest.settings")

local hotbar = {}

---Moves the actor's `chosen` slot as the input says.
---@param actor Entity
function hotbar.choose(actor)
  local size = inventory.size(actor.hotbar)
  local step = (input.pressed("hotbar_next") and 1 or 0) - (input.pressed("hotbar_previous") and 1 or 0)
  actor.chosen = (actor.chosen - 1 + step) % size + 1
  for slot = 1, size do
    if input.pressed("hotbar_" .. slot) then
      actor.chosen = slot
    end
  end
end

---@param slot integer
function hotbar.number(slot)
  ui.label(slot, { anchor = "top_left", text_size = 13, font = "bold", outline = settings.colors.outline })
end

---@param actor Entity
function hotbar.show(actor)
  ui.panel({ anchor = "bottom", layout = "row", gap = 6, padding = 8, focus = false }, function()
    for slot = 1, inventory.size(actor.hotbar) do
      local id, stack = "hotbar:" .. slot, inventory.get(actor.hotbar, slot)
      local clicked = slots.cell(id, { marked = slot == actor.chosen }, function()
        if stack then
          slots.content(stack.item, stack.count)
          slots.tooltip(id, stack)
        end
        hotbar.number(slot)
      end)
      if clicked then
        actor.chosen = slot
      end
    end
  end)
end

return hotbar
