test("its levels come after the game's", function()
  expect.equal(game.state.level_count, 7)
  require("breakout.flow").start_level(6)
  local gems = 0
  for _, brick in ipairs(world.all("brick")) do
    gems = gems + (brick.score == 200 and 1 or 0)
  end
  expect.equal(gems, 3)
end)

test("the bot clears them (soak)", { bot = true }, function()
  play.wait(function() return game.state.phase == "PLAYING" end)
  require("breakout.flow").start_level(6)
  play.wait(function() return game.outcome end, 60000)
  expect.equal(game.outcome, "won")
  expect.equal(game.state.level, 7)
end)

test("a save made without it gains its levels", function()
  play.switch_mod("example_level_pack", false)
  local save = play.save()
  play.switch_mod("example_level_pack", true)
  play.load(save)
  expect.equal(game.state.level_count, 7)
end)
