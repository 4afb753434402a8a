-- The pack: a list that scrolls, all about the item in focus, and the hero's boons.
local pack = require("items.pack")
local panel = require("show.panel")
local style = require("show.style")

local NOTE = { color = "good", align = "end" }

---@param hero Hero
---@return integer[] slots Those that hold something
local function filled_slots(hero)
  local slots = {}
  for slot = 1, inventory.size(hero) do
    local stack = inventory.get(hero, slot)
    if stack and defs.item[stack.item] then slots[#slots + 1] = slot end
  end
  return slots
end

---@param hero Hero
---@param slot integer
---@param first boolean
---@return boolean chosen
local function row(hero, slot, first)
  local stack = assert(inventory.get(hero, slot))
  local item = defs.item[stack.item]
  return panel.pick(slot, panel.row("slot " .. slot, item, first, function()
    if item.slot and hero.worn[item.slot] == item.id then ui.label(item.kind == "weapon" and tr("In hand") or tr("Worn"), NOTE) end
    if hero.chosen == item.id then ui.label(tr("Ready"), NOTE) end
    if not item.slot then ui.label("×" .. stack.count, { color = "muted" }) end
  end))
end

---@param hero Hero
---@param slot integer
---@param item ItemDef
local function actions(hero, slot, item)
  ui.group({ layout = "row", gap = 2 }, function()
    if ui.button(item.slot and tr("Equip") or tr("Use"), { id = "activate", grow = true }) then pack.activate(hero, slot) end
    if item.kind == "supply" and ui.button(tr("Ready"), { id = "ready", grow = true }) then pack.choose(hero, item.id) end
    if ui.button(tr("Drop"), { id = "drop", grow = true }) then pack.drop(hero, slot) end
  end)
end

---@param hero Hero
local function footer(hero)
  ui.group({ layout = "row", align = "center", gap = 6, h = 20 }, function()
    panel.figure(style.HEART, ("%d/%d"):format(math.ceil(hero.hp), hero.max_hp))
    panel.figure(style.LAMP, math.ceil(state.oil) .. "%")
    for i, id in ipairs(hero.boons) do
      local boon = defs.boon[id]
      if boon then
        ui.cell({ id = "boon " .. i, padding = 1, skin = style.PLAQUE, focus_skin = style.CHOSEN }, function() panel.icon(boon) end)
        ui.tooltip("boon " .. i, { w = 150, gap = 1 }, function()
          ui.label(boon.name, { color = "accent" })
          ui.label(boon.about)
        end)
      end
    end
    ui.label(tr("Seed: {1}", state.seed), { color = "muted", align = "end", grow = true })
  end)
end

on("ui", function()
  local open = state.menu
  if not open or open.kind ~= "pack" then return end
  local hero = open.hero
  panel.window(tr("{1}'s pack", hero.name), 356, function()
    ui.group({ layout = "row", gap = 5, h = 158 }, function()
      local slots, chosen = filled_slots(hero), nil
      ui.list(#slots, { id = "pack", w = 166, h = 158, row_height = 21, gap = 1 }, function(i)
        if row(hero, slots[i], i == 1) then chosen = slots[i] end
      end)
      local slot = open.shown and inventory.get(hero, open.shown) and open.shown or slots[1]
      local item = slot and defs.item[inventory.get(hero, slot).item]
      panel.details(hero, item, function() actions(hero, slot, item) end)
      if chosen then pack.activate(hero, chosen) end
    end)
    footer(hero)
  end)
end)
