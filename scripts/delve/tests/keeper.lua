local arena = require("tests.support.arena")

local function meet(depth)
  arena.room { depth = depth or 2 }
  local keeper = arena.place("keeper", 16, 0)
  play.press("interact")
  return keeper
end

test("the keeper greets the hero by name, gives advice and lets the hero go", function()
  meet()
  expect.contains(table.concat(play.texts(), " "), "Wick")
  local oil = state.oil
  arena.answer(2)
  arena.answer(2)
  play.step(2)
  expect.contains(table.concat(play.texts(), " "), "iron balls")
  expect.equal(state.oil, oil)
  arena.answer(3)
  play.step(2)
  expect.equal({ state.menu, arena.runs(), #play.events("swung"), #play.events("dashed") }, { nil, true, 0, 0 })
end)

test("shared oil lowers the prices, and earns an elixir on the last floor", function()
  local keeper = meet()
  local oil, price = state.oil, keeper.wares[1].price
  arena.answer(1)
  arena.answer(3)
  expect.near(state.oil, oil - 30, 0.1)
  expect.equal(keeper.wares[1].price, math.ceil(price * 0.8))
  require("floor").enter(5)
  local hero = state.heroes[1]
  hero.x, hero.y = world.first("keeper").x - 16, world.first("keeper").y
  play.step(2)
  play.press("interact")
  arena.answer(3)
  play.step(60)
  expect.equal(inventory.count(hero, "elixir"), 1)
end)

test("the shop sells a ware once, for gold that the hero has", function()
  local keeper = meet()
  arena.answer(2)
  arena.answer(1)
  play.step(2)
  local ware, shop, hero = keeper.wares[1], require("places.shop"), state.heroes[1]
  state.gold = ware.price - 1
  expect.falsy(shop.buy(hero, keeper, 1))
  state.gold = 2 * ware.price
  play.click("ware 1")
  expect.falsy(shop.buy(hero, keeper, 1))
  expect.equal({ state.gold, hero.worn.weapon }, { ware.price, ware.item })
  play.press_control("pad_b")
  play.step(2)
  expect.equal({ require("pace").waiting(), arena.runs() }, { false, true }, "the button that closes the shop does not talk again")
end)

test("a talk lasts through a save and a reload", function()
  meet()
  arena.read_on()
  arena.expect_lasting(5, function()
    arena.answer(1)
    arena.answer(1)
  end)
  expect.equal({ state.menu.kind, state.keeper_is_friend }, { "shop", true })
end)

test("a talk can be rewound, and goes on in edited code", function()
  meet()
  arena.read_on()
  play.step(10)
  local tick, hash = game.tick, play.hash()
  arena.answer(1)
  play.step(5)
  play.rewind(game.tick - tick)
  expect.equal({ play.hash(), state.keeper_is_friend }, { hash })
  play.edit("places/keeper.lua", (asset.text("places/keeper.lua"):gsub("OIL_ASKED = 30", "OIL_ASKED = 50")))
  arena.answer(1)
  expect.near(state.oil, 50, 1)
  expect.equal(play.warnings(), {})
end)
