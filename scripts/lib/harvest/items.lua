-- Items and tools. A definition with no name is only a base for others to extend.
local items = {}

define("item_category", "material", { name = tr("Material") })
define("item_category", "tool", { name = tr("Tool") })

-- The base of what is gathered.
define("item", "material", { category = "material", weight = 0, stackable = true, stack_limit = 20 })
-- The base of every tool, which adds a `tool_type`.
define("item", "tool", { category = "tool", weight = 0, stackable = false, damage = 1 })
-- What someone harvests with when they hold no tool.
define("item", "hand", { extends = "tool", name = tr("Bare hand"), tool_type = "hand" })

---@param kind string
---@param id any
---@return any? definition
function items.find(kind, id)
  return defs[kind] and defs[kind][id]
end

---@param id string
---@return string name or the id of an item whose definition is gone
function items.name(id)
  return defs.item[id] and defs.item[id].name or id
end

---@param tool_type string
---@return any? tool the weakest of that type
function items.tool_of_type(tool_type)
  local weakest
  for _, def in pairs(defs.item) do
    if def.name and def.tool_type == tool_type and (not weakest or def.damage < weakest.damage) then
      weakest = def
    end
  end
  return weakest
end

---@param value any
---@param least number
---@return boolean
function items.is_count(value, least)
  return type(value) == "number" and value >= least and value <= 1e9 and value % 1 == 0
end

---@param value any
---@return boolean
function items.is_positive(value)
  return type(value) == "number" and value > 0 and value <= 1e12
end

---@param id any
---@return string? fault why a definition may not name this item
function items.id_fault(id)
  if not defs.item[id] then
    return ("unknown item %q"):format(tostring(id))
  elseif not defs.item[id].name then
    return ("the item %q has no name, so it is only a base for others"):format(id)
  end
end

---@param def any
---@param key string
---@param entry_fault fun(entry: table): string?
---@return string? fault the first problem in a list of records that each name an item
---@return string? key
function items.list_fault(def, key, entry_fault)
  local list = def[key]
  if type(list) ~= "table" or #list == 0 and next(list) ~= nil then
    return key .. ' must be a list such as { { item = "id", count = 1 } }', key
  end
  for i, entry in ipairs(list) do
    local fault = type(entry) ~= "table" and "it must be a table" or items.id_fault(entry.item) or entry_fault(entry)
    if fault then
      return ("%s[%d]: %s"):format(key, i, fault), key
    end
  end
end

---@param def any
---@param key string
---@return string? fault if the key is set to something that cannot be drawn
---@return string? key
function items.image_fault(def, key)
  if def[key] ~= nil and not items.find("sheet", def[key]) then
    local found, why = pcall(asset.size, def[key])
    if not found then
      return key .. ": " .. tostring(why):gsub("^.-asset%.size: ", ""), key
    end
  end
end

validate("item", function(def)
  if def.name ~= nil and type(def.name) ~= "string" then
    return "name must be a string", "name"
  elseif def.name and not defs.item_category[def.category] then
    return ('unknown category %q; extend "material" or "tool", or define an item_category'):format(tostring(def.category)), "category"
  elseif def.tool_type ~= nil and type(def.tool_type) ~= "string" then
    return "tool_type must be a string", "tool_type"
  elseif def.tool_type and not items.is_positive(def.damage) then
    return "a tool's damage must be a positive number", "damage"
  end
  return items.image_fault(def, "icon")
end)

return items
