local function sees(text)
  return function()
    for _, shown in ipairs(play.texts()) do
      if shown == text then return true end
    end
  end
end

local function space(times)
  for _ = 1, times do play.press_control("space") end
end

test("a line appears at its speed, even while the world is paused", function()
  world.speed = 0
  space(1)
  expect.between(play.wait(function() return state.dialogue.revealed == 1 end), 40, 43)
  expect.contains(play.texts(), "Guard")
end)

test("one key skips, goes on and chooses, and the game never sees it", function()
  space(4)
  expect.equal(state.number, nil)
  play.wait(sees("Run"))
  play.press("ui_down")
  space(3)
  expect.equal({ state.number, state.answer, state.talks, play.texts() }, { 2, tr("Run"), 1, {} })
  expect.equal(play.events("dialogue_chosen")[1][1], 2)
end)

test("it lasts through a save and a reload, and works by pointer", function()
  space(1)
  play.click("dialogue")
  play.click("dialogue")
  play.load(play.save())
  play.reload()
  play.wait(sees("Pay"))
  play.click("Pay")
  expect.equal(state.answer, tr("Pay"))
end)

test("a second speaker waits for the first, and takes over if that is cancelled", function()
  space(1)
  emit("interrupt")
  space(2)
  expect.contains(play.texts(), "Pay the toll?")
  state.talk:cancel()
  play.wait(sees("Psst."), 5)
end)
