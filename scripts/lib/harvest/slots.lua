-- How a stack is shown: in a slot, in a cost and in its tooltip.
local items = require("lib.harvest.items")
local piles = require("lib.harvest.piles")
local settings = require("lib.harvest.settings")

local slots = {}

---@param item string
---@param size number
---@param alpha? number
function slots.icon(item, size, alpha)
  local icon = piles.icon(item)
  if icon then
    ui.image(icon, { w = size, h = size, anchor = "center", alpha = alpha })
  else
    ui.label("?", { text_size = size * 0.7, w = size, anchor = "center", align = "center" })
  end
end

---Fills a stack layout with an icon and a count.
---@param item string
---@param count integer|string
---@param alpha? number
function slots.content(item, count, alpha)
  slots.icon(item, settings.slot_size * 0.8, alpha)
  if count ~= 1 then
    ui.label(count, { anchor = "bottom_right", text_size = 18, font = "bold", outline = settings.colors.outline })
  end
end

---@param marked? boolean
---@return Skin? frame of a slot, if the theme has frames
function slots.skin(marked)
  local theme = defs.theme and defs.theme.default
  return theme and (marked and theme.focus_skin or theme.well_skin)
end

---@param id string
---@param look { marked: boolean?, focus: boolean?, draggable: boolean? }
---@param body fun()
---@return boolean activated
function slots.cell(id, look, body)
  local size, colors = settings.slot_size, settings.colors
  return (ui.cell({
    id = id, w = size, h = size, padding = 4, layout = "stack", focus = look.focus, draggable = look.draggable,
    color = look.marked and colors.chosen or colors.slot, skin = slots.skin(look.marked),
  }, body))
end

---@param actor Entity
---@param amount ItemAmount
---@return string text how many of them the actor has, as "2/3"
---@return string? color
function slots.stock(actor, amount)
  local have = inventory.count(actor.bags, amount.item)
  return math.min(have, amount.count) .. "/" .. amount.count, have < amount.count and settings.colors.lacking or nil
end

---Shows a row of icons, each with the actor's stock.
---@param actor Entity
---@param amounts ItemAmount[]
function slots.cost(actor, amounts)
  ui.group({ layout = "row", align = "center", gap = 2 }, function()
    for _, amount in ipairs(amounts) do
      local text, color = slots.stock(actor, amount)
      slots.icon(amount.item, 32)
      ui.label(text, { text_size = 16, color = color })
      ui.space(4)
    end
  end)
end

---@param kilograms number
---@return string
function slots.weight(kilograms)
  return tr("{1} kg", ("%.1f"):format(kilograms))
end

---@param id string
---@param stack ItemStack
function slots.tooltip(id, stack)
  ui.tooltip(id, { w = 300, gap = 3 }, function()
    local def, small = defs.item[stack.item], { text_size = 16, color = settings.colors.muted }
    ui.label(items.name(stack.item), { text_size = 20, font = "bold" })
    if not def then
      return ui.label(tr("Its mod is not running. It is kept until that returns."), small)
    end
    local category = defs.item_category[def.category]
    ui.label((category and category.name .. " · " or "") .. slots.weight((def.weight or 0) * stack.count), small)
    if def.tool_type then
      ui.label(tr("Damage: {1}", def.damage), small)
    end
    if def.description then
      ui.label(def.description, { text_size = 16 })
    end
  end)
end

return slots
