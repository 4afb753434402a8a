-- The bot's choices at the title, in talk, in the shop, at a shrine and in its pack.
local WEAPON_RANK = { pick = 1, spear = 2, sword = 3 }
local BOON_RANK = { vigor = 5, might = 4, haste = 3, long_arm = 2, thrift = 1 }
local WISHES = { "mail", "sword", "helm", "fang", "spear", "potion", "elixir", "ring_leech", "flare", "oil", "ring_ember", "boots" }
local PAUSE_TICKS = 12

local menus = {}

state.shopped = {}

---@param hero Hero
---@param keeper Entity
---@return boolean
function menus.has_shopped(hero, keeper)
  return state.shopped[hero.number] == keeper.id
end

---@param hero Hero
---@param id string
---@return boolean
local function is_better_weapon(hero, id)
  return (WEAPON_RANK[id] or 0) > (WEAPON_RANK[hero.worn.weapon] or 0)
end

---@param hero Hero
---@return integer? slot Of a weapon in the pack that is better than the one in hand
function menus.better_item(hero)
  for id in pairs(WEAPON_RANK) do
    for slot = 1, is_better_weapon(hero, id) and inventory.count(hero, id) > 0 and inventory.size(hero) or 0 do
      local stack = inventory.get(hero, slot)
      if stack and stack.item == id then return slot end
    end
  end
end

---@param hero Hero
---@param keeper Entity
---@return string widget
local function shop(hero, keeper)
  local run = game.state
  for _, id in ipairs(hero.hp < 50 and { "potion", "elixir", unpack(WISHES) } or WISHES) do
    local item = defs.item[id]
    local useful = item.kind == "weapon" and is_better_weapon(hero, id) or item.kind == "gear" and not hero.worn[item.slot]
      or item.kind == "supply" and (id ~= "flare" or run.theme == "hive") and (id ~= "oil" or inventory.count(hero, id) == 0)
    for number, ware in ipairs(keeper.wares) do
      if useful and ware.item == id and not ware.sold and ware.price <= run.gold and inventory.room(hero, id) > 0 then return "ware " .. number end
    end
  end
  state.shopped[hero.number] = keeper.id
  return "close"
end

---@param shrine Entity
---@return string widget
local function pray(shrine)
  local best = 1
  for number, id in ipairs(shrine.offers) do
    if (BOON_RANK[id] or 0) > (BOON_RANK[shrine.offers[best]] or 0) then best = number end
  end
  return "offer " .. best
end

---@param open { kind: string, hero: Hero, place: Entity }
---@return string widget
local function choice(open)
  if open.kind == "shop" then return shop(open.hero, open.place) end
  if open.kind == "shrine" then return pray(open.place) end
  local slot = menus.better_item(open.hero)
  return slot and "slot " .. slot or "close"
end

---@return boolean busy Whether the heroes cannot be played in this tick
function menus.handle()
  local run = game.state
  local busy = run.phase ~= "playing" or run.menu ~= nil or run.talk ~= nil and not run.talk:done()
  if game.tick % PAUSE_TICKS ~= 0 then return busy end
  if run.phase == "title" then
    bot.click(game.tune.bots > 1 and "begin_pair" or "begin")
  elseif run.menu then
    -- A row that is out of view scrolls in when the focus comes to it.
    if not bot.click(choice(run.menu)) then bot.press("ui_down") end
  elseif bot.click("dialogue choice 1") or bot.click("dialogue next") then
    return true
  end
  return busy
end

return menus
