local health = require("lib.combat.health")

local function enter_zone()
  game.state.hero.x = game.state.zones[1].plan.trigger.x + 20
  require("lib.action.fighter").protect(game.state.hero, 1000)
  play.wait(function() return world.first("enemy") end)
  return game.state.zones[1]
end

test("the zone opens after 20 seconds, with its enemies still standing", function()
  local zone = enter_zone()
  expect.contains(play.texts(), "Survive: 20")
  play.wait(function() return zone.status == "cleared" end, 1300)
  expect.near(zone.elapsed, 20, 0.02)
  expect.equal(#play.events("enemy_dismissed"), 2)
  expect.equal(world.count("enemy"), 0)
end)

test("killing every wave does not open it: they come again", function()
  local zone = enter_zone()
  for _ = 1, 8 do
    for _, e in ipairs(world.all("enemy")) do health.hurt(e, 1000) end
    play.step(70)
  end
  expect.equal(zone.status, "locked")
  expect.truthy(#play.events("wave_started") > 4)
end)

test("switched off in mid-fight, the zone goes back to the game's rule", function()
  enter_zone()
  play.switch_mod("example_survival", false)
  play.step(1300)
  expect.equal(game.state.zones[1].status, "locked")
end)

test("the bot survives the stage (soak)", { bot = true }, function()
  play.wait(function() return game.outcome end, 20000)
  expect.equal(game.outcome, "won")
end)
