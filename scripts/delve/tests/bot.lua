local HALF_AN_HOUR = 30 * 60 * 60

local function play_out()
  play.wait(function() return game.outcome end, HALF_AN_HOUR)
  expect.equal({ game.outcome, state.depth }, { "won", 5 })
  expect.equal(play.warnings(), {})
end

test("the bot lights the first floor's braziers, and goes down", { bot = true }, function()
  play.wait(function() return state.depth == 2 end, 3 * 60 * 60)
  expect.equal(#play.events("brazier_lit"), 3)
  expect.truthy(state.kills >= 10)
end)

test("the bot takes back the Ember, on seed 2", { bot = true, seed = 2 }, play_out)

test("two bots take back the Ember, on seed 3", { bot = true, seed = 3, set = { bots = 2 } }, play_out)
