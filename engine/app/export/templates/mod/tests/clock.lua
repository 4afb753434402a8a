test("the clock shows the seconds played", function()
  state.seconds = 42
  play.step()
  expect.contains(play.texts(), "42 s")
end)
