local arena = require("tests.support.arena")

local function slots()
  local names = {}
  for i, save in ipairs(game.saves()) do names[i] = save.slot end
  return names
end

local function kill(hero)
  hero.grace = 0
  require("fight.harm").strike(hero, { damage = 1000, cause = "A test" })
  play.step(2)
end

local function contents()
  local list = { state.theme, state.cave:to_text() }
  for _, thing in ipairs(world.all("on_floor")) do
    if thing.kind == "place" or thing.kind == "monster" then list[#list + 1] = { thing.def.id, thing.contents, thing.offers, thing.wares } end
  end
  return list
end

test("a typed name and seed begin a run", function()
  play.click("name")
  play.type(" 小灯 [b] ")
  play.click("seed")
  play.type("moss")
  play.click("begin")
  expect.equal({ state.phase, state.heroes[1].name, state.seed, #state.heroes }, { "playing", "小灯 [b]", "moss", 1 })
end)

test("a blank name and seed are filled in", function()
  require("run").begin { name = "  ", seed = "" }
  expect.equal(state.heroes[1].name, "Wick")
  expect.truthy(state.seed:match("^%a+%d+$"))
end)

test("a seed gives the same floors whoever plays and whatever they do, and another seed does not", function()
  local function second_floor(seed, players, ticks)
    arena.begin { seed = seed, players = players }
    play.hold("attack")
    play.hold("left")
    play.step(ticks)
    play.release()
    require("floor").enter(2)
    local found = json.encode(contents())
    game.restart()
    play.step(2)
    return found
  end
  local first = second_floor("moss", 1, 1)
  expect.truthy(second_floor("moss", 2, 40) == first)
  expect.falsy(second_floor("mosS", 1, 1) == first)
end)

test("Continue goes on from where the game was left", function()
  local hero = arena.room()
  hero.hp, state.gold = 37, 12
  emit("game.closing")
  play.step()
  game.restart()
  play.step(3)
  expect.equal(state.phase, "title")
  play.click("continue")
  play.step()
  expect.equal({ state.phase, state.heroes[1].hp, state.gold, state.heroes[1].x }, { "playing", 37, 12, arena.X })
end)

test("death deletes the save, and leaving afterwards writes none", function()
  local hero = arena.begin()
  expect.equal(slots(), { "run" })
  kill(hero)
  expect.equal({ state.phase, game.outcome, state.killer, slots() }, { "lost", "lost", "A test", {} })
  emit("game.closing")
  require("run").leave()
  play.step(3)
  expect.equal({ state.phase, slots(), progress.runs, progress.wins }, { "title", {}, 1, 0 })
end)

test("leaving from the title keeps the saved run", function()
  arena.begin()
  require("run").leave()
  play.step(3)
  emit("game.closing")
  play.step(2)
  play.click("continue")
  play.step()
  expect.equal(state.phase, "playing")
end)

test("giving up in the middle of a talk ends the run and the talk", function()
  arena.room { depth = 2 }
  arena.place("keeper", 16, 0)
  play.press("interact")
  play.step(5)
  emit("game.entry_chosen", "give_up")
  play.step(5)
  expect.equal({ state.phase, slots(), arena.runs() }, { "lost", {}, true })
  expect.falsy(require("lib.dialogue").is_open())
end)

test("the stairs are sealed until three braziers burn, and then lead down with more oil", function()
  local hero = arena.begin()
  local function use(place)
    world.clear("monster")
    hero.x, hero.y = place.x, place.y + 14
    play.press("interact")
  end
  use(world.first("stairs"))
  expect.equal(play.events("refused")[1][2], "Sealed. Braziers to light: 3")
  state.oil = 10
  for i = 1, 3 do
    expect.falsy(state.unsealed)
    use(world.all("brazier")[i])
    expect.truthy(world.count("awake") >= 3, "an ambush")
  end
  use(world.first("stairs"))
  play.wait(function() return state.depth == 2 end)
  expect.near(state.oil, 10 + 3 * tune.lamp.brazier_oil + tune.lamp.stairs_oil, 1)
  expect.equal({ state.theme, state.unsealed, world.count("brazier"), world.count("keeper"), progress.deepest }, { "drowned", false, 4, 1, 2 })
end)
