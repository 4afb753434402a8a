local menu = require("menu")
local pack = require("items.pack")
local run = require("run")

local function begin()
  run.begin { seed = "menus" }
  play.step(2)
  world.clear("monster")
  return state.heroes[1]
end

local function open_pack()
  play.press("pack")
  play.step()
end

local function visit_keeper()
  local hero = begin()
  require("floor").enter(2)
  play.step(2)
  local keeper = world.first("keeper")
  menu.open("shop", hero, keeper)
  play.step(2)
  return hero, keeper
end

test("two names and a seed are typed with the keys alone", function()
  play.step()
  for _ = 1, 3 do play.press("ui_up") end
  play.type("Zoë\t小明\tsalx\bt\t")
  play.click("begin_pair")
  expect.equal({ state.heroes[1].name, state.heroes[2].name, state.seed }, { "Zoë", "小明", "salt" })
end)

test("a long name is cut, and markup in it stays text", function()
  play.click("name")
  play.type("[b]Wrenwrenwren\t")
  play.click("begin")
  open_pack()
  expect.contains(play.texts(), "[b]Wrenwre's pack")
end)

test("a gamepad begins a run with one press", function()
  play.step()
  play.press_control("pad_a")
  expect.equal(state.phase, "playing")
end)

test("Continue has the focus, and a new run asks before it takes the save", function()
  begin()
  run.leave()
  play.step(3)
  expect.equal(ui.focused(), "continue")
  play.click("begin")
  expect.equal(state.phase, "title")
  expect.contains(play.texts(), "Press again to give up the saved run.")
  play.click("begin")
  expect.equal(state.phase, "playing")
end)

test("the pack scrolls with the focus, down to its last item", function()
  local hero = begin()
  for _, id in ipairs { "helm", "mail", "boots", "fang", "charm", "oil", "flare", "map", "sword", "spear", "wand" } do pack.add(hero, id) end
  open_pack()
  expect.falsy(table.concat(play.texts(), " "):find("Wand"))
  for _ = 1, 13 do play.press("ui_down") end
  expect.equal(ui.focused(), "slot 14")
  play.press("ui_accept")
  expect.equal(hero.worn.weapon, "wand")
  play.press("ui_back")
  expect.falsy(state.menu)
end)

test("the buttons beside the pack act on the item that is shown", function()
  local hero = begin()
  pack.add(hero, "flare", 2)
  open_pack()
  play.point("slot 4")
  play.step(2)
  play.click("ready")
  play.click("drop")
  expect.equal({ hero.chosen, inventory.count(hero, "flare") }, { "flare", 1 })
end)

test("a finger's first tap shows a ware, and its second buys it", function()
  local _, keeper = visit_keeper()
  state.gold = 500
  play.tap("ware 3")
  play.step()
  expect.equal(state.gold, 500)
  expect.contains(play.texts(), "Buy for " .. keeper.wares[3].price)
  play.tap("ware 3")
  expect.equal(state.gold, 500 - keeper.wares[3].price)
  play.tap("close")
  expect.falsy(state.menu)
end)

test("the shop says why it will not sell", function()
  visit_keeper()
  play.click("buy")
  expect.contains(play.texts(), "Not enough gold")
end)

test("the ending waits a moment, names the hero and leads to the title", function()
  begin()
  run.finish("lost")
  play.press("ui_accept")
  expect.equal(state.phase, "lost")
  play.wait(function() return ui.focused() == "again" end)
  expect.contains(table.concat(play.texts(), " "), "Here lies Wick.")
  play.press("ui_accept")
  expect.equal(state.phase, "title")
end)

test("down from the seed leads to a run for one", function()
  play.click("seed")
  play.press("ui_down")
  expect.equal(ui.focused(), "begin")
end)
