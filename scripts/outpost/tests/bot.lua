for seed = 1, 5 do
  test("the bot holds out on seed " .. seed .. ", by all four kinds of rule", { seed = seed, bot = true }, function()
    play.wait(function() return game.outcome end, 30000)
    expect.equal(game.outcome, "won")
    expect.equal(#play.events("zone_opened"), 3)
    for _, event in ipairs { "items_gained", "hired", "shot_returned" } do
      expect.truthy(#play.events(event) > 0, event)
    end
    play.step(90)
    expect.contains(play.texts(), "Victory!")
  end)
end

test("with no input the game is lost (soak)", function()
  play.click("Start")
  play.wait(function() return game.outcome end, 30000)
  expect.equal(game.outcome, "lost")
end)
