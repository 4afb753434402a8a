-- What the keeper sells, and for how much.
local loot = require("items.loot")
local pack = require("items.pack")

local FRIEND_PRICE = 0.8

local shop = {}

---The ids of the items that the keeper sells on a floor. Draw only from `chance`.
---@param chance Stream
---@return string[]
function rules.shop_stock(chance)
  local weapons, gear, supplies = loot.shuffled("weapon", chance), loot.shuffled("gear", chance), loot.shuffled("supply", chance)
  local stock = { weapons[1], weapons[2], gear[1], gear[2], "potion", "oil", state.theme == "hive" and "flare" or "bomb" }
  for _, id in ipairs(supplies) do
    if id ~= "potion" and id ~= "oil" and id ~= stock[7] then stock[8] = id end
  end
  return stock
end

---The gold that the keeper asks for an item.
---@param item ItemDef
---@return integer
function rules.item_price(item)
  return math.ceil(item.price * (state.keeper_is_friend and FRIEND_PRICE or 1))
end

---@param keeper Place
function shop.set_prices(keeper)
  for _, ware in ipairs(keeper.wares) do
    if defs.item[ware.item] then ware.price = rules.item_price(defs.item[ware.item]) end
  end
end

---@param keeper Place
---@param chance Stream
function shop.stock(keeper, chance)
  keeper.wares = {}
  for i, id in ipairs(rules.shop_stock(chance)) do keeper.wares[i] = { item = id, sold = false } end
  shop.set_prices(keeper)
end

---Buys a ware. A weapon or gear is put on at once.
---@param hero Hero
---@param keeper Place
---@param number integer Which of its `wares`
---@return boolean bought
function shop.buy(hero, keeper, number)
  local ware = keeper.wares[number]
  local item = ware and not ware.sold and defs.item[ware.item]
  if not item then return false end
  if state.gold < ware.price then return pack.refuse(hero, tr("Not enough gold")) end
  if not pack.add(hero, item.id) then return pack.refuse(hero, tr("Your pack is full")) end
  state.gold, ware.sold = state.gold - ware.price, true
  if item.slot and hero.worn[item.slot] ~= item.id then pack.wear(hero, item) end
  -- A hero has bought an item.
  emit("bought", hero, item)
  return true
end

return shop
