-- The keeper's wares, each with its price.
local panel = require("show.panel")
local shop = require("places.shop")
local style = require("show.style")

---@param number integer
---@param ware { item: string, price: integer, sold: boolean }
---@return boolean chosen
local function row(number, ware)
  return panel.pick(number, panel.row("ware " .. number, defs.item[ware.item], number == 1, function()
    if ware.sold then return ui.label(tr("Sold"), { color = "muted" }) end
    panel.figure(style.COIN, ware.price, state.gold >= ware.price and "accent" or "bad")
  end))
end

on("ui", function()
  local open = state.menu
  if not open or open.kind ~= "shop" then return end
  local hero, keeper = open.hero, assert(open.place)
  panel.window(tr("{1}'s wares", keeper.name), 356, function()
    ui.group({ layout = "row", gap = 5, h = 176 }, function()
      ui.list(#keeper.wares, { id = "wares", w = 166, h = 176, row_height = 21, gap = 1 }, function(i)
        if defs.item[keeper.wares[i].item] and row(i, keeper.wares[i]) then shop.buy(hero, keeper, i) end
      end)
      local number = open.shown or 1
      local ware = keeper.wares[number]
      panel.details(hero, ware and defs.item[ware.item], function()
        ui.label(tr("You have {1}", inventory.count(hero, ware.item)), { color = "muted" })
        if ui.button(tr("Buy for {1}", ware.price), { id = "buy", disabled = ware.sold }) then shop.buy(hero, keeper, number) end
      end)
    end)
  end)
end)
