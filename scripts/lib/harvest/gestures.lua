-- What presses and drags on the inventory screen do. Each ends in one `inventory.transfer`, and a selected or dragged
-- stack stays in its slot until then, so nothing is lost if the screen closes.
local piles = require("lib.harvest.piles")

local gestures = {}

---@class HarvestScreen
---@field actor Entity
---@field chest Entity?
---@field page integer
---@field selected { id: string, count: integer? }?
---@field waiting { id: string, action: string, single: boolean? }? a press that may yet become a double press

---@param screen HarvestScreen
---@param id string? a widget's id, such as "backpack:3"
---@return Entity? container
---@return integer slot
function gestures.place(screen, id)
  local name, slot = (id or ""):match("^(%a+):(%d+)$")
  local containers = { backpack = screen.actor.backpack, hotbar = screen.actor.hotbar, chest = screen.chest }
  return containers[name], tonumber(slot) or 0
end

---@param screen HarvestScreen
---@param id string?
---@return ItemStack?
function gestures.stack(screen, id)
  local container, slot = gestures.place(screen, id)
  return container and slot <= inventory.size(container) and inventory.get(container, slot) or nil
end

---@param screen HarvestScreen
---@param id string
---@return integer? count when only a part of the stack is selected
function gestures.part(screen, id)
  return screen.selected and screen.selected.id == id and screen.selected.count or nil
end

---@param screen HarvestScreen
---@param id string
---@param to Entity|Entity[]
---@param to_slot integer?
---@param count integer?
local function move(screen, id, to, to_slot, count)
  local from, slot = gestures.place(screen, id)
  if from and gestures.stack(screen, id) and inventory.transfer(from, slot, to, to_slot, count) > 0 then
    -- The player has moved some items on the inventory screen.
    emit("stack_moved", screen.actor)
  end
end

---@param screen HarvestScreen
---@param id string
---@param onto string?
---@param count integer?
local function put(screen, id, onto, count)
  local to, to_slot = gestures.place(screen, onto)
  if to then
    move(screen, id, to, to_slot, count)
  end
end

---@param screen HarvestScreen
---@param id string
local function single_press(screen, id)
  local selected = screen.selected
  if selected then
    screen.selected = nil
    put(screen, selected.id, id, selected.count)
  elseif gestures.stack(screen, id) then
    screen.selected = { id = id }
  end
end

---@param screen HarvestScreen
---@param id string
local function double_press(screen, id)
  local actor, from = screen.actor, gestures.place(screen, id)
  screen.selected = nil
  if screen.chest then
    move(screen, id, from == screen.chest and actor.bags or screen.chest)
  else
    move(screen, id, from == actor.hotbar and actor.backpack or actor.hotbar)
  end
end

---@param screen HarvestScreen
local function settle(screen)
  local waiting = screen.waiting
  if waiting then
    screen.waiting = nil
    single_press(screen, waiting.id)
  end
end

---@param screen HarvestScreen
---@param id string? the slot activated in this tick
local function press(screen, id)
  local waiting, action = screen.waiting, input.pressed("ui_click") and "ui_click" or "ui_accept"
  if id and waiting and waiting.id == id and waiting.action == action and not waiting.single and input.double_tapped(action) then
    screen.waiting = nil
    return double_press(screen, id)
  end
  if waiting then
    waiting.single = waiting.single or input.single_tapped(waiting.action) or input.double_tapped(waiting.action)
    -- While the mouse's button is down, the press may still become a drag.
    if id or waiting.single and not input.down("ui_click") then
      settle(screen)
    end
  end
  if id and input.double_tapped(action) then
    single_press(screen, id) -- the first of the two presses was somewhere else
  elseif id then
    screen.waiting = { id = id, action = action }
  end
end

---Selects half of a stack, or puts down one of what is selected.
---@param screen HarvestScreen
---@param id string
local function split(screen, id)
  local selected, stack = screen.selected, gestures.stack(screen, id)
  if selected and selected.id ~= id then
    local before = gestures.stack(screen, selected.id)
    put(screen, selected.id, id, 1)
    local after = gestures.stack(screen, selected.id)
    if before and after and selected.count then
      selected.count = selected.count - (before.count - after.count)
    end
    if not before or not after or after.item ~= before.item or selected.count == 0 then
      screen.selected = nil
    end
  elseif stack then
    screen.selected = { id = id, count = math.ceil((gestures.part(screen, id) or stack.count) / 2) }
  end
end

---@param screen HarvestScreen
---@param id string
local function drop(screen, id)
  local container, slot = gestures.place(screen, id)
  if container then
    piles.drop(screen.actor, container, slot, gestures.part(screen, id))
  end
  screen.selected = nil
end

---Call it once a tick, after the slots are declared.
---@param screen HarvestScreen
---@param activated string? the slot that was clicked or accepted
function gestures.update(screen, activated)
  local dragged, onto = ui.dropped()
  if ui.dragging() then
    screen.waiting = nil
  elseif dragged then
    if onto then
      put(screen, dragged, onto, gestures.part(screen, dragged))
    else
      drop(screen, dragged)
    end
    screen.waiting, screen.selected = nil, nil
  else
    press(screen, activated)
    local id = ((input.device == "mouse" or input.device == "touch") and ui.hovered or ui.focused)()
    local act = input.pressed("split") and split or input.pressed("drop") and drop
    if act and id and gestures.place(screen, id) then
      settle(screen)
      act(screen, id)
    end
  end
  if screen.selected and not gestures.stack(screen, screen.selected.id) then
    screen.selected = nil
  end
end

return gestures
