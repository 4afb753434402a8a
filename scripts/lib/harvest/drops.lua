-- Drop tables, and giving items to an actor: an entity whose `bags` is a list of containers.
local items = require("lib.harvest.items")

local drops = {}

---@param entry table
---@return string? fault
local function entry_fault(entry)
  for key in pairs(entry) do
    if key ~= "item" and key ~= "count" and key ~= "chance" then
      return ("unknown key %q; a drop has item, count and chance"):format(tostring(key))
    end
  end
  local low, high = drops.range(entry)
  if not items.is_count(low, 0) or not items.is_count(high, low) then
    return "count must be a whole number, or { min, max }"
  elseif entry.chance ~= nil and not (type(entry.chance) == "number" and entry.chance >= 0 and entry.chance <= 1) then
    return "chance must be from 0 to 1"
  end
end

---For use in `validate`, on any definition with a `drops` list.
---@param def any
---@return string? fault
---@return string? key
function drops.fault(def)
  return items.list_fault(def, "drops", entry_fault)
end

---@param entry table
---@return integer low
---@return integer high
function drops.range(entry)
  local count = entry.count or 1
  if type(count) == "table" then
    return count[1], count[2]
  end
  return count, count
end

---@param drop_table table[]
---@return ItemAmount[]
function drops.roll(drop_table)
  local rolled = {}
  for _, entry in ipairs(drop_table) do
    local count = math.random() < (entry.chance or 1) and math.random(drops.range(entry)) or 0
    if count > 0 then
      rolled[#rolled + 1] = { item = entry.item, count = count }
    end
  end
  return rolled
end

--- What a resource gives when it is used up, as a list of { item = id, count = n }.
---@param resource Entity
---@param _tool any
---@return ItemAmount[]
function rules.harvest_drops(resource, _tool)
  return drops.roll(resource.drops)
end

--- The containers that an item is put into, in order.
---@param actor Entity
---@param _item string
---@return Entity[]
function rules.harvest_containers(actor, _item)
  return actor.bags
end

---@param actor Entity
---@param amounts ItemAmount[]
function drops.give(actor, amounts)
  for _, amount in ipairs(amounts) do
    local left = inventory.add(rules.harvest_containers(actor, amount.item), amount.item, amount.count)
    if left < amount.count then
      -- An actor has been given some of an item.
      emit("items_gained", actor, amount.item, amount.count - left)
    end
    if left > 0 then
      -- Some of an item did not fit in an actor's bags.
      emit("items_overflowed", actor, amount.item, left)
    end
  end
end

return drops
