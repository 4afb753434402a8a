-- A shrine's boons, as cards side by side.
local panel = require("show.panel")
local shrine = require("places.shrine")
local style = require("show.style")

---@param number integer
---@param boon { name: string, about: string, icon?: string }
---@return boolean taken
local function card(number, boon)
  local options = {
    id = "offer " .. number, w = 108, h = 126, align = "center", padding = 7, gap = 3, focus = number == 1 or nil, focus_skin = style.CHOSEN,
  }
  return (ui.cell(options, function()
    panel.icon(boon, 48)
    ui.label(boon.name, { color = style.ICE, align = "center", w = 94 })
    ui.label(boon.about, { align = "center", w = 94, h = 44, reveal = 1 })
  end))
end

on("ui", function()
  local open = state.menu
  if not open or open.kind ~= "shrine" then return end
  panel.window(tr("Choose one boon, {1}", open.hero.name), 352, function()
    ui.group({ layout = "row", gap = 5 }, function()
      for number, id in ipairs(open.place.offers) do
        if defs.boon[id] and card(number, defs.boon[id]) then shrine.take(open.hero, open.place, number) end
      end
    end)
  end)
end)
