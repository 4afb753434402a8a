-- A hero's pack: taking, wearing, using and dropping items. What is worn stays in its slot.
local stats = require("hero.stats")

local pack = {}

---Does what a supply or a treasure does. Returns false if that would be wasted.
---@param hero Hero
---@param item ItemDef
---@return boolean
function rules.apply_item(hero, item)
  return defs.item_effect[item.effect].apply(hero, item) ~= false
end

---Tells a player why nothing happened.
---@param hero Hero
---@param reason string
---@return false
function pack.refuse(hero, reason)
  -- A hero could not do what the player asked, for a reason that can be shown.
  emit("refused", hero, reason)
  return false
end

---@param hero Hero
---@param item ItemDef
function pack.wear(hero, item)
  hero.worn[item.slot] = item.id
  stats.refresh(hero)
  -- A hero has put on gear, or taken up a weapon.
  emit("equipped", hero, item)
end

---Adds items, and puts on one whose slot is bare.
---@param hero Hero
---@param id string
---@param count? integer
---@return boolean added False if they do not all fit
function pack.add(hero, id, count)
  local item = defs.item[id]
  if inventory.room(hero, id) < (count or 1) then return false end
  inventory.add(hero, id, count or 1)
  if item.slot and not hero.worn[item.slot] then pack.wear(hero, item) end
  if item.kind == "supply" and not hero.chosen then hero.chosen = id end
  return true
end

---Makes a supply the one that `use` uses.
---@param hero Hero
---@param id string
function pack.choose(hero, id)
  local item = defs.item[id]
  if item and item.kind == "supply" and inventory.count(hero, id) > 0 then hero.chosen = id end
end

---Chooses the next kind of supply.
---@param hero Hero
function pack.cycle(hero)
  local first, next_one
  for id, item in pairs(defs.item) do
    if item.kind == "supply" and inventory.count(hero, id) > 0 then
      first = first or id
      if not next_one and hero.chosen and id > hero.chosen then next_one = id end
    end
  end
  hero.chosen = next_one or first
end

---@param hero Hero
---@param id string
---@return boolean used
function pack.use(hero, id)
  local item = defs.item[id]
  if not item or inventory.count(hero, id) == 0 then return false end
  if not rules.apply_item(hero, item) then return pack.refuse(hero, tr("No need for that now")) end
  inventory.remove(hero, { { item = id, count = 1 } })
  if hero.chosen == id and inventory.count(hero, id) == 0 then pack.cycle(hero) end
  -- A hero has used up a supply.
  emit("item_used", hero, item)
  return true
end

---Wears or uses what is in a slot.
---@param hero Hero
---@param slot integer
function pack.activate(hero, slot)
  local stack = inventory.get(hero, slot)
  local item = stack and defs.item[stack.item]
  if not item then return end
  if item.slot then pack.wear(hero, item) else pack.use(hero, item.id) end
end

---Puts one item from a slot on the ground, where a partner can take it.
---@param hero Hero
---@param slot integer
function pack.drop(hero, slot)
  local stack = inventory.get(hero, slot)
  if not stack then return end
  local id, last = stack.item, inventory.count(hero, stack.item) == 1
  if last and hero.worn.weapon == id then
    pack.refuse(hero, tr("You need a weapon"))
    return
  end
  inventory.take(hero, slot, 1)
  for place, worn in pairs(hero.worn) do
    if last and worn == id then hero.worn[place] = nil end
  end
  if last and hero.chosen == id then pack.cycle(hero) end
  stats.refresh(hero)
  local item = defs.item[id]
  -- A hero has put down an item.
  if item then emit("dropped", hero, item) end
end

return pack
