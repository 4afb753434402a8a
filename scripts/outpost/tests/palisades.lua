local combat = require("lib.combat")
local health = require("lib.combat.health")
local palisades = require("palisades")
local set = require("tests.support.set")

-- Raises stakes across the west road, from one row to another.
local function wall(top, bottom)
  for row = top, bottom do combat.spawn(defs.unit.stake, 16.5 * 32, (row + 0.5) * 32) end
end

local function raider(kind) return rules.spawn_enemy { kind = kind, road = "west", delay = 0 } end

local function march(unit)
  play.wait(function()
    expect.equal(state.stakes:get(state.stakes:cell(unit.x, unit.y)), 0)
    return unit.blocker == state.keep
  end, 2000)
end

test("a length costs wood, stops the captain, and can be pulled up", function()
  set.day(450, 656)
  play.press("build")
  inventory.add(state.stores, "wood", 3)
  play.press("build")
  expect.equal({ state.stakes:find(1), inventory.count(state.stores, "wood") }, { { 15, 19, 15, 20, 15, 21 }, 1 })
  play.hold("right")
  play.step(30)
  expect.near(state.hero.x, 15 * 32 - 12, 1)
  play.press("build")
  play.step(30)
  expect.truthy(state.hero.x > 16 * 32)
  play.release()
  state.hero.y = 900
  play.press("build")
  expect.equal(play.events("build_refused"), { { tr("Not enough goods") }, { tr("Build on free ground near the keep") } })
  expect.equal({ world.count("stake"), state.stakes:count(1) }, { 2, 2 })
end)

test("a raider walks round a short palisade, even one that is built on its way", function()
  set.day()
  local wolf = raider("wolf")
  play.step(20)
  wall(11, 14)
  march(wolf)
  expect.equal(state.stakes:count(1), 4)
  for _, event in ipairs(play.events("damaged")) do expect.equal(event[1], state.keep) end
end)

test("a raider breaks through a long one, across a load", function()
  set.day()
  wall(10, 23)
  state.wolf = raider("wolf")
  play.wait(function() return state.stakes:count(palisades.BATTERED) == 1 end, 900)
  play.load(play.save())
  march(state.wolf)
  expect.equal({ #play.events("stake_fell"), world.count("stake"), state.stakes:count(1) }, { 1, 13, 13 })
end)

test("an ogre does not turn aside", function()
  set.day()
  wall(11, 14)
  local ogre = raider("ogre")
  play.wait(function() return ogre.blocker end, 900)
  expect.truthy(ogre.blocker:has_tag("stake"))
end)

test("a stake that is mended looks whole again", function()
  set.day()
  wall(12, 12)
  local stake = world.first("stake")
  health.hurt(stake, 100)
  play.step()
  expect.equal(state.stakes:get(16, 12), palisades.BATTERED)
  health.heal(stake, 100)
  play.step()
  expect.equal(state.stakes:get(16, 12), palisades.WHOLE)
end)
