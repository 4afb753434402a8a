local HALF_AN_HOUR = 30 * 60 * 60

test("the bot lights the first floor's braziers, and goes down", { bot = true }, function()
  play.wait(function() return state.depth == 2 end, 3 * 60 * 60)
  expect.equal(#play.events("brazier_lit"), 3)
  expect.truthy(state.kills >= 10)
end)

test("the bot takes back the Ember, on seed 2", { bot = true, seed = 2 }, function()
  play.wait(function() return game.outcome end, HALF_AN_HOUR)
  expect.equal({ game.outcome, state.depth, play.warnings() }, { "won", 5, {} })
end)

test("two bots come through the hive together, on seed 3", { bot = true, seed = 3, set = { bots = 2 } }, function()
  play.wait(function() return state.depth == 4 or game.outcome end, HALF_AN_HOUR)
  expect.equal({ state.depth, world.count("standing"), play.warnings() }, { 4, 2, {} })
end)
