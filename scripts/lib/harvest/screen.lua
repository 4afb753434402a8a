-- The inventory screen: an actor's `backpack` and `hotbar`, a chest and the recipes.
-- It obeys the actions inventory, split and drop, and keeps its data in state.harvest_screen.
local gestures = require("lib.harvest.gestures")
local hotbar = require("lib.harvest.hotbar")
local recipe_list = require("lib.harvest.recipe_list")
local settings = require("lib.harvest.settings")
local slots = require("lib.harvest.slots")

local screen = {}

---@param actor Entity
---@param chest? Entity
function screen.open(actor, chest)
  state.harvest_screen = { actor = actor, chest = chest, page = 1 }
  -- The inventory screen has opened, with a chest or without.
  emit("inventory_opened", actor, chest)
end

function screen.close()
  local open = state.harvest_screen
  if open then
    state.harvest_screen = nil
    -- The inventory screen has closed.
    emit("inventory_closed", open.actor, open.chest)
  end
end

---@return boolean
function screen.is_open()
  return state.harvest_screen ~= nil
end

---@param open HarvestScreen
---@param name string
---@param container Entity
---@param slot integer
---@return string? activated
local function cell(open, name, container, slot)
  local id, stack = name .. ":" .. slot, inventory.get(container, slot)
  local marked = open.selected and open.selected.id == id or stack and open.waiting and open.waiting.id == id
  local look = { marked = marked, draggable = stack ~= nil, focus = id == (open.chest and "chest:1" or "backpack:1") or nil }
  return slots.cell(id, look, function()
    if stack then
      local part = gestures.part(open, id)
      slots.content(stack.item, part and part .. "/" .. stack.count or stack.count, ui.dragging() == id and 0.3 or 1)
      slots.tooltip(id, stack)
    end
    if name == "hotbar" then
      hotbar.number(slot)
    end
  end) and id or nil
end

---@param open HarvestScreen
---@param name string
---@param title string
---@param note? string
---@return string? activated
local function grid(open, name, title, note)
  local container, activated = assert((gestures.place(open, name .. ":1"))), nil
  ui.group({ layout = "stack" }, function()
    ui.label(title, { anchor = "center", font = "bold" })
    ui.label(note or "", { anchor = "right", text_size = 16, color = settings.colors.muted })
  end)
  local size = inventory.size(container)
  for first = 1, size, settings.columns do
    ui.group({ layout = "row", gap = 6 }, function()
      for slot = first, math.min(size, first + settings.columns - 1) do
        activated = cell(open, name, container, slot) or activated
      end
    end)
  end
  return activated
end

--- The line of help under the inventory screen. A game that binds other controls says so here.
---@return string
function rules.harvest_screen_help()
  return tr("Press to select and place. Press twice to send a stack across.")
end

---@param open HarvestScreen
---@return string? activated
local function containers(open)
  local in_chest = open.chest and grid(open, "chest", open.chest.name or tr("Chest"), slots.weight(inventory.weight(open.chest)))
  local in_backpack = grid(open, "backpack", tr("Backpack"), tr("Total weight: {1}", slots.weight(inventory.weight(open.actor.bags))))
  return grid(open, "hotbar", tr("Hotbar")) or in_backpack or in_chest
end

---@param open HarvestScreen
local function show(open)
  local activated, closing
  ui.group({ anchor = "center", modal = true }, function()
    ui.group({ layout = "row" }, function()
      ui.panel({ gap = 6 }, function() activated = containers(open) end)
      ui.panel({ gap = 6, w = 430 }, function()
        recipe_list(open)
        ui.space()
        closing = ui.button(tr("Close"), { text_size = 17 })
      end)
    end)
    ui.label(rules.harvest_screen_help(), { text_size = 17, align = "center", outline = settings.colors.outline })
  end)
  gestures.update(open, activated)
  local dragged = ui.dragging()
  local stack = gestures.stack(open, dragged)
  if dragged and stack then
    ui.carry(function() slots.content(stack.item, gestures.part(open, dragged) or stack.count) end)
  end
  if closing then
    screen.close()
  end
end

---Shows the screen if it is open, or else the hotbar. Call it in on("ui").
---@param actor Entity
function screen.update(actor)
  local open = state.harvest_screen
  local back = open and ui.back()
  if back and (open.selected or open.waiting) and not ui.dragging() then
    open.selected, open.waiting = nil, nil
  elseif open and (back or input.pressed("inventory") or open.chest and not open.chest:alive()) then
    screen.close()
  elseif input.pressed("inventory") then
    screen.open(actor)
  end
  hotbar.choose(actor)
  if state.harvest_screen then
    show(state.harvest_screen)
  else
    hotbar.show(actor)
  end
end

return screen
