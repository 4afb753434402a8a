-- All that is seen and heard. It listens to events and reads `state`; the rules never call it.
local menu = require("menu")
local pack = require("items.pack")
local run = require("run")
local shop = require("places.shop")
local shrine = require("places.shrine")

local COLORS = { hero = "#ffd166", monster = "#ef6f6c", place = "#6fc8ff", warning = "#ff000060" }

state.show = { name = "", seed = "" }

define("theme", "default", { text_size = 10 })

on("floor_entered", function()
  local tiles = { [0] = "#3b3552", "#a08c78", "#403830", "#806c58", "#ffc857", "#305880" }
  state.cave:show({ tiles = tiles, fog = state.fog, shades = { [0] = "#000000", "#606060", "#ffffff" } }):set_tag("on_floor")
end)

on("appeared", function(thing)
  thing.shape, thing.radius, thing.color = "circle", thing.size or thing.kind == "warning" and thing.range or 3, COLORS[thing.kind]
end)

local function title()
  state.show.name = ui.text_field(tr("Name"), state.show.name, { id = "name", max_length = 12 })
  state.show.seed = ui.text_field(tr("Seed"), state.show.seed, { id = "seed", max_length = 16 })
  if ui.button(tr("Begin"), { id = "begin" }) then run.begin { name = state.show.name, seed = state.show.seed } end
  if ui.button(tr("Two players"), { id = "begin_pair" }) then run.begin { name = state.show.name, seed = state.show.seed, players = 2 } end
  if run.saved() and ui.button(tr("Continue"), { id = "continue" }) then run.continue() end
end

local function panel()
  local kind, hero, place = state.menu.kind, state.menu.hero, state.menu.place
  local count = kind == "pack" and inventory.size(hero) or #(place.wares or place.offers)
  ui.list(count, { h = 180 }, function(i)
    if kind == "shop" then
      if ui.button(defs.item[place.wares[i].item].name, { id = "ware " .. i, h = 14 }) then shop.buy(hero, place, i) end
    elseif kind == "shrine" then
      if ui.button(defs.boon[place.offers[i]].name, { id = "offer " .. i, h = 14 }) then shrine.take(hero, place, i) end
    else
      local stack = inventory.get(hero, i)
      if ui.button(stack and stack.item or "", { id = "slot " .. i, h = 14 }) then pack.activate(hero, i) end
    end
  end)
  if ui.button(tr("Close"), { id = "close", h = 14 }) or ui.back() then menu.close() end
end

on("ui", function()
  local box = { anchor = "center", w = 260, padding = 4, gap = 2 }
  if state.phase == "title" then
    ui.panel(box, title)
  elseif state.menu then
    ui.panel(box, panel)
  elseif state.phase ~= "playing" and ui.button(tr("Again"), { id = "again", anchor = "center" }) then
    run.leave()
  end
end)
