test("a bot changes only the grids and streams that it has just made", { bot = true }, function()
  state.steps = 0
  play.step(3)
  play.reload()
  play.step(3)
  expect.equal({ state.steps, state.cave:to_text() }, { 6, "..." })
end)
