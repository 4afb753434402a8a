-- The crafting panel of the inventory screen.
local crafting = require("lib.harvest.crafting")
local items = require("lib.harvest.items")
local settings = require("lib.harvest.settings")
local slots = require("lib.harvest.slots")

local PAGE = 4

---@param actor Entity
---@param recipe any
local function entry(actor, recipe)
  local id, ready, cost = "craft:" .. recipe.id, crafting.can_craft(actor, recipe), rules.harvest_ingredients(recipe, actor)
  local look = { id = id, layout = "row", align = "center", padding = 8, color = settings.colors.slot, skin = slots.skin() }
  local activated = ui.cell(look, function()
    slots.icon(recipe.makes, 48, ready and 1 or 0.55)
    ui.group({ gap = 2 }, function()
      local name = items.name(recipe.makes) .. ((recipe.count or 1) > 1 and " × " .. recipe.count or "")
      ui.label(name, { text_size = 19, font = "bold", color = ready and settings.colors.chosen or settings.colors.muted })
      slots.cost(actor, cost)
    end)
  end)
  ui.tooltip(id, { w = 300, gap = 3 }, function()
    for _, amount in ipairs(cost) do
      local text, color = slots.stock(actor, amount)
      ui.label(items.name(amount.item) .. "  " .. text, { text_size = 17, color = color })
    end
  end)
  if activated then
    crafting.craft(actor, recipe)
  end
end

---@param screen HarvestScreen
return function(screen)
  local recipes = crafting.recipes()
  local pages = math.max(1, math.ceil(#recipes / PAGE))
  screen.page = math.min(screen.page, pages)
  ui.label(tr("Crafting"), { font = "bold", align = "center" })
  for i = (screen.page - 1) * PAGE + 1, math.min(#recipes, screen.page * PAGE) do
    entry(screen.actor, recipes[i])
  end
  if pages > 1 and ui.button(tr("More ({1}/{2})", screen.page, pages), { id = "more_recipes", text_size = 17 }) then
    screen.page = screen.page % pages + 1
  end
end
