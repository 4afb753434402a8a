local arena = require("tests.support.arena")

for _, id in ipairs { "rat", "toad", "skeleton", "beetle", "wisp" } do
  test("a " .. id .. " gives warning, and then hurts a hero who stands still", function()
    local hero = arena.room()
    arena.monster(id, 70, 0)
    play.wait(function() return world.first("warning") end)
    expect.truthy(play.wait(function() return hero.hp < 100 end, 120) >= 24, "time to react")
    expect.equal(hero.hp, 100 - defs.monster[id].damage)
  end)
end

test("a step aside avoids a leap", function()
  local hero = arena.room()
  arena.monster("rat", 36, 0)
  play.wait(function() return world.first("warning") end)
  play.step(12)
  play.hold("up")
  play.step(45)
  expect.equal(hero.hp, 100)
end)

test("a monster sleeps until it is seen, and then hunts round a wall", function()
  local hero = arena.room()
  state.cave:fill(2, 39, 22, 1, 9)
  local rat = require("monsters.spawn").spawn("rat", arena.X + 64, arena.Y)
  play.hold("left")
  play.step(20)
  play.release()
  expect.equal({ rat:has_tag("awake"), rat.x }, { false, arena.X + 64 })
  hero.x, hero.y = rat.x, rat.y - 100
  arena.wait_for("woke")
  hero.x, hero.y = arena.X, arena.Y
  play.wait(function() return hero.hp < 100 end)
end)

test("a blow interrupts a windup and throws the monster, but not twice in a row", function()
  arena.room()
  local rat = arena.monster("rat", 24, 0)
  rat.hp = 100
  play.wait(function() return world.first("warning") end)
  play.press("attack")
  play.step(18)
  expect.equal({ world.count("warning"), rat.pose, rules.staggers(rat, 50) }, { 0, "hurt", false })
  expect.truthy(rat.x > arena.X + 34)
end)

test("only a heavy blow interrupts a skeleton", function()
  arena.room()
  local skeleton = arena.monster("skeleton", 24, 0)
  expect.equal({ rules.staggers(skeleton, defs.item.pick.damage), rules.staggers(skeleton, defs.item.hammer.damage) }, { false, true })
end)

test("a kill is counted once, drops coins and leaves no body", function()
  arena.room()
  local toad = arena.monster("toad", 60, 0)
  for _ = 1, 2 do require("fight.harm").strike(toad, { damage = 100 }) end
  play.step(50)
  expect.equal({ state.kills, #play.events("died"), toad:alive() }, { 1, 1, false })
end)

test("a beetle's charge breaks the rock behind a hero who steps aside", function()
  local hero = arena.room()
  state.cave:fill(1, 34, 19, 2, 15)
  arena.monster("beetle", 60, 0)
  play.wait(function() return world.first("warning") end)
  hero.y = hero.y + 40
  play.step(90)
  expect.equal({ hero.hp, state.cave:get(35, 26), state.cave:get(34, 26) }, { 100, 0, 0 })
end)

test("monsters grow with the depth and with a second hero", function()
  arena.room { depth = 3, players = 2 }
  local rat = arena.monster("rat", 100, 0)
  expect.equal(rat.max_hp, math.floor(20 * 1.3 * tune.monsters.pair_health))
  expect.near(rat.damage, 8 * 1.2)
end)

test("a nest pours out hundreds of mites, which come round a wall and bite", function()
  local hero = arena.room { depth = 3 }
  state.cave:fill(2, 41, 22, 1, 9)
  arena.monster("nest", 150, 0)
  play.wait(function() return hero.hp < 100 end)
  expect.between(world.count("mite"), 200, tune.monsters.swarm_limit)
  local hp = hero.hp
  play.step(60)
  expect.between(hp - hero.hp, 3, 12, "bites are spaced")
  for _, mite in ipairs(world.all("mite")) do expect.falsy(require("cave").is_wall(mite.x, mite.y)) end
  arena.expect_lasting(10)
end)

test("a swing kills many mites, a flare burns the rest, and there are never more than the limit", function()
  local hero = arena.room { depth = 3 }
  require("monsters.swarm").hatch(arena.X + 30, arena.Y, 1000)
  expect.equal(world.count("mite"), tune.monsters.swarm_limit)
  play.press("attack")
  play.step(5)
  expect.between(tune.monsters.swarm_limit - world.count("mite"), 10, 11)
  arena.give(hero, "flare")
  play.press("use")
  play.wait(function() return world.count("mite") == 0 end, 240)
end)
