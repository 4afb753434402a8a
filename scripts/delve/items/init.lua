-- Defines an item for each row of items.csv.
require("items.effects")

local NUMBERS = { "price", "depth", "damage", "reach", "arc", "windup", "cooldown", "knockback", "dig", "combo", "oil", "amount" }
local KINDS = { weapon = true, gear = true, supply = true, treasure = true }

for _, row in ipairs(csv.read("items.csv", { header = true, numbers = NUMBERS })) do
  local item = { icon = row.id, stackable = row.slot == "", stack_limit = 9 }
  for column, value in pairs(row) do
    if value ~= "" and column ~= "id" then item[column] = value end
  end
  item.name, item.about = tr(row.name), tr(row.about)
  define("item", row.id, item)
end

validate("item", function(item)
  if not KINDS[item.kind] then return "its kind must be weapon, gear, supply or treasure", "kind" end
  if item.kind == "weapon" then
    for _, key in ipairs { "damage", "reach", "arc", "windup", "cooldown", "knockback", "dig" } do
      if type(item[key]) ~= "number" then return "a weapon needs a number for " .. key, key end
    end
    if item.slot ~= "weapon" then return 'a weapon needs the slot "weapon"', "slot" end
    if item.shot and not defs.shot[item.shot] then return "there is no shot " .. item.shot, "shot" end
  elseif item.kind == "gear" then
    if not item.slot then return "gear needs a slot", "slot" end
  elseif not defs.item_effect[item.effect or ""] then
    return "there is no item_effect " .. tostring(item.effect), "effect"
  end
  if item.stat and not item.amount then return "an item with a stat needs an amount", "amount" end
  if item.depth and not item.price then return "an item with a depth needs a price", "price" end
end)
