for seed = 1, 10 do
  test("the bot launches the raft on seed " .. seed, { seed = seed, bot = true }, function()
    play.wait(function() return game.outcome end, 20000)
    expect.equal(game.outcome, "won")
    expect.equal(#play.events("crafted"), 3)
    expect.equal(#play.events("raft_launched"), 1)
  end)
end
