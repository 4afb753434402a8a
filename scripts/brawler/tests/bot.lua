for seed = 1, 10 do
  test("the bot clears the stage on seed " .. seed, { seed = seed, bot = true }, function()
    play.wait(function() return game.outcome end, 20000)
    expect.equal(game.outcome, "won")
    for _, zone in ipairs(state.zones) do expect.equal(zone.status, "cleared", zone.id) end
  end)
end
