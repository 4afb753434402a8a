test("touching a star scores", function()
  state.star.x, state.star.y = state.player.x + 100, state.player.y
  play.hold("right")
  play.step(15)
  expect.equal(state.score, 1)
end)

test("the bot wins", { bot = true }, function()
  play.wait(function() return game.outcome end, 6000)
  expect.equal(game.outcome, "won")
end)
