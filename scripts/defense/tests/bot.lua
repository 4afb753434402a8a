for seed = 1, 10 do
  test("the bot wins both maps on seed " .. seed, { seed = seed, bot = true }, function()
    play.wait(function() return game.outcome end, 30000)
    expect.equal(game.outcome, "won")
    expect.truthy(progress.stars.meadow > 0 and progress.stars.frost > 0)
  end)
end
