local function moved(ticks)
  local from = state.runner.x
  play.step(ticks)
  return state.runner.x - from
end

test("the longest freeze wins, lasts through a reload, and leaves the speed alone", function()
  world.speed = 0.5
  state.timer = after(1, "rang")
  world.freeze(0.1)
  world.freeze(0.05)
  expect.equal(moved(3), 0)
  play.reload()
  expect.equal({ moved(3), state.timer:remaining(), world.speed }, { 0, 1, 0.5 })
  expect.near(moved(2), 1)
end)

test("a freeze in each tick holds the world for as long", function()
  state.menu = true
  expect.near(moved(10), 1)
  state.menu = false
  expect.near(moved(10), 9)
end)

test("a restart ends a freeze", function()
  world.freeze(60)
  game.restart()
  play.step(2)
  expect.near(moved(1), 1)
end)

test("a line of dialogue can stop the world until it is read", function()
  task.spawn(require("lib.dialogue").say, "Halt", { pause = true })
  expect.equal(moved(60), 0)
  play.press("ui_accept")
  play.step()
  expect.near(moved(1), 1)
end)

test("the way from one place to another", function()
  local from = world.spawn { x = 1, y = 1 }
  expect.equal({ world.toward(from, { x = 4, y = -3, name = "well" }) }, { 0.6, -0.8, 5 })
  expect.equal({ world.toward(from, from) }, { 0, 0, 0 })
  expect.fails(function() world.toward(from, { x = 1 }) end, "to.y")
end)

test("the press that closes a menu does not open it again", function()
  play.press("ui_back")
  expect.truthy(state.menu)
  play.press("ui_back")
  expect.falsy(state.menu)
end)

test("a finger taps a widget by its label", function()
  play.press("ui_back")
  play.tap("Close")
  expect.equal({ state.menu, input.device }, { false, "touch" })
end)

test("an entity that went in an earlier tick has no place", function()
  local gone = world.spawn { x = 5 }
  gone:destroy()
  play.step()
  expect.fails(function() world.toward(state.runner, gone) end, "destroyed")
end)
