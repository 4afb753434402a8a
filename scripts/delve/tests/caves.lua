local arena = require("tests.support.arena")

local function check_floors(seed)
  arena.begin { seed = seed }
  for depth = 1, 5 do
    require("floor").enter(depth)
    local hero, map = state.heroes[1], state.cave
    local walk = map:distances({ map:cell(hero.x, hero.y) }, { blocked = { 1, 2, 3, 4, 5 } })
    local note = seed .. ", floor " .. depth
    for _, place in ipairs(world.all("place")) do
      expect.equal(map:get(map:cell(place.x, place.y)), 0, note)
      expect.truthy(place.buried or walk:get(map:cell(place.x, place.y)) >= 0, note .. ": a dry way to the " .. place.def.id)
    end
    for _, monster in ipairs(world.all("monster")) do
      expect.falsy(require("cave").is_wall(monster.x, monster.y), note)
      expect.truthy((monster.x - hero.x) ^ 2 + (monster.y - hero.y) ^ 2 > 130 ^ 2, note .. ": a quiet start")
    end
    local w, h = map:size()
    expect.equal(map:count(2), w * h - (w - 10) * (h - 10), note .. ": the border")
    expect.equal({ world.count("brazier"), world.count("shrine"), world.count("stairs") + world.count("boss") }, { 4, 1, 1 }, note)
    expect.truthy(world.count("trap") > 0 or not defs.floor_theme[state.theme].traps, note .. ": traps")
  end
end

test("every floor can be walked without digging or wading", function() check_floors("walk") end)

test("the floors of many seeds can be walked (soak)", function()
  for seed = 1, 20 do
    check_floors(tostring(seed))
    game.restart()
    play.step(2)
  end
end)

test("a pick breaks rock in one blow, and a sword in two", function()
  local hero = arena.room()
  state.cave:set(38, 26, 1)
  play.press("attack")
  play.step(25)
  expect.equal(state.cave:get(38, 26), 0)
  state.cave:set(38, 26, 1)
  arena.give(hero, "sword")
  play.press("attack")
  play.step(20)
  expect.equal(state.cave:get(38, 26), 3)
  play.press("attack")
  play.step(20)
  expect.equal(state.cave:get(38, 26), 0)
end)

test("ore gives a gem, and bedrock only rings", function()
  arena.room()
  state.cave:set(38, 26, 4):set(39, 26, 2)
  play.hold("right")
  play.hold("attack")
  play.step(90)
  expect.equal({ state.gold, state.cave:get(39, 26) }, { 5, 2 })
  expect.truthy(#play.events("clanged") > 0)
end)

test("a slanting tunnel can be walked, and its noise draws hunters", function()
  local hero = arena.room()
  hero.x, hero.y = 49 * 16 + 8, 33 * 16 + 8
  play.hold("right")
  play.hold("down")
  play.hold("attack")
  expect.equal(arena.wait_for("hunters_came"), "noise")
  expect.truthy(hero.x > 53 * 16 and hero.y > 37 * 16)
  expect.equal(world.count("awake"), 3)
end)

test("walls hide what is behind them, and what was seen is remembered", function()
  local hero = arena.room()
  state.cave:fill(1, 40, 19, 1, 15)
  state.fog:fill(0)
  require("cave.sight").disturb()
  play.step()
  expect.equal({ state.fog:get(39, 26), state.fog:get(40, 26), state.fog:get(41, 26) }, { 2, 2, 0 })
  hero.x = 26 * 16
  play.step()
  expect.equal({ state.fog:get(39, 26), state.fog:get(41, 26) }, { 1, 0 })
end)

test("the light shrinks as the oil burns, and hunters come in the dark", function()
  arena.room()
  expect.equal(state.lamp_radius, tune.lamp.bright)
  state.oil = 0.5
  expect.equal(arena.wait_for("hunters_came", 700), "dark")
  expect.equal({ state.oil, state.lamp_radius, #play.events("oil_ran_low") }, { 0, tune.lamp.dim, 1 })
  expect.equal(rules.monster_drops(world.first("monster")), {})
end)
