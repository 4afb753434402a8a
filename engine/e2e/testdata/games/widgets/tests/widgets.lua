test("a slider spells a large value in full", function()
  play.press("ui_right")
  expect.equal(state.volume, 12500)
  expect.contains(play.texts(), "12500")
end)

test("nothing in a disabled panel answers, from the tick that disables it", function()
  state.disabled = true
  play.press("ui_right")
  play.click(300, 100)
  play.click(300, 160)
  expect.equal({ state.volume, state.on, state.clicks }, { 12000, false, 0 })
  state.disabled = false
  play.step()
  play.click(300, 100)
  play.click(300, 160)
  expect.equal({ state.on, state.clicks }, { true, 1 })
end)

test("an id from tr is known by its English", function()
  play.click("Onwards")
  expect.equal({ state.clicks, ui.focused() }, { 1, "Onwards" })
end)

test("letting go of a misspelt action is an error", function()
  expect.fails(function() play.release("ui_rihgt") end, 'did you mean "ui_right"')
end)
