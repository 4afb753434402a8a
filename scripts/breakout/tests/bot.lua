for seed = 1, 20 do
  test("the bot clears all five levels on seed " .. seed, { seed = seed, bot = true }, function()
    play.wait(function() return game.outcome end, 100000)
    expect.equal(game.outcome, "won")
    expect.equal(#play.events("level_started"), 5)
  end)
end
