for seed = 1, 10 do
  test("the bot clears the stage on seed " .. seed, { seed = seed, bot = true }, function()
    play.wait(function() return game.outcome end, 20000)
    expect.equal(game.outcome, "won")
    for _, zone in ipairs(state.zones) do expect.equal(zone.status, "cleared", zone.id) end
  end)
end

for seed = 1, 5 do
  test("two bots clear the stage together on seed " .. seed, { seed = seed, bot = true, set = { bots = 2 } }, function()
    play.wait(function() return game.outcome end, 20000)
    expect.equal(game.outcome, "won")
    local blows = { [state.hero] = 0, [state.partner] = 0 }
    for _, blow in ipairs(play.events("blow_landed")) do
      if blows[blow[1]] then blows[blow[1]] = blows[blow[1]] + 1 end
    end
    expect.truthy(blows[state.hero] >= 10 and blows[state.partner] >= 10, "each of them fought")
  end)
end
