-- Recipes. A craft takes all of its ingredients or none.
local drops = require("lib.harvest.drops")
local items = require("lib.harvest.items")

local crafting = {}

--- What a recipe costs, as a list of { item = id, count = n }.
---@param recipe any
---@param _actor Entity
---@return ItemAmount[]
function rules.harvest_ingredients(recipe, _actor)
  return recipe.ingredients
end

---@return any[] recipes by `rank`, then by id
function crafting.recipes()
  local recipes = {}
  for _, recipe in pairs(defs.recipe or {}) do
    recipes[#recipes + 1] = recipe
  end
  table.sort(recipes, function(a, b)
    local first, second = a.rank or math.huge, b.rank or math.huge
    return first < second or first == second and a.id < b.id
  end)
  return recipes
end

---@param actor Entity
---@param recipe any
---@return boolean
function crafting.can_craft(actor, recipe)
  return inventory.has(actor.bags, rules.harvest_ingredients(recipe, actor))
end

---@param actor Entity
---@param recipe any
---@return boolean crafted
function crafting.craft(actor, recipe)
  if not inventory.remove(actor.bags, rules.harvest_ingredients(recipe, actor)) then
    -- An actor lacks something that a recipe needs, and nothing was taken.
    emit("craft_refused", actor, recipe)
    return false
  end
  drops.give(actor, { { item = recipe.makes, count = recipe.count or 1 } })
  -- An actor has made a recipe.
  emit("crafted", actor, recipe)
  return true
end

validate("recipe", function(def)
  local fault = items.id_fault(def.makes)
  if fault then
    return "makes: " .. fault, "makes"
  elseif not items.is_count(def.count or 1, 1) then
    return "count must be a whole number, at least 1", "count"
  elseif type(def.rank or 0) ~= "number" then
    return "rank must be a number", "rank"
  end
  return items.list_fault(def, "ingredients", function(entry)
    return not items.is_count(entry.count, 1) and "count must be a whole number, at least 1" or nil
  end)
end)

return crafting
