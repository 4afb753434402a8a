for name, case in pairs({
  ["one press is a single tap"] = { {}, { "single" } },
  ["presses 0.2 s apart are a double tap and no single one"] = { { 12 }, { "double" } },
  ["presses a tick further apart are two single taps"] = { { 13 }, { "single", "single" } },
  ["a third quick press starts afresh"] = { { 4, 4 }, { "double", "single" } },
  ["four quick presses are two double taps"] = { { 2, 2, 2 }, { "double", "double" } },
}) do
  test("" .. name, function()
    play.press("dash")
    for _, gap in ipairs(case[1]) do
      play.step(gap - 2)
      play.load(play.save())
      play.press("dash")
    end
    play.step(30)
    local taps = {}
    for i, tap in ipairs(play.events("tapped")) do
      taps[i] = tap[1]
    end
    expect.equal(taps, case[2])
  end)
end

test("the focus moves through a grid by position, and wraps round", function()
  expect.equal(ui.focused(), "c1")
  for _, step in ipairs({
    { "right", "c2" }, { "down", "c5" }, { "down", "c8" }, { "down", "c2" }, { "up", "c8" }, { "left", "c7" }, { "left", "c9" },
    { "right", "Done" }, { "left", "c6" }, { "right", "Done" }, { "right", "c4" },
  }) do
    play.press("ui_" .. step[1])
    expect.equal(ui.focused(), step[2], step[1])
  end
end)

test("a held direction repeats", function()
  play.hold("ui_down")
  play.step(20)
  expect.equal(ui.focused(), "c4")
  play.step(5)
  expect.equal(ui.focused(), "c7")
end)

local function grab(id, x, y)
  play.point(id)
  play.hold_control("mouse_left")
  play.step()
  play.point(x, y)
  play.step()
end

local function let_go()
  play.release()
  play.step(2)
end

test("a drag carries its content, survives a load, and ends in one drop", function()
  grab("c1", 125, 75)
  play.load(play.save())
  play.step()
  expect.equal(play.texts(), { "Done", "Carrying c1" })
  let_go()
  grab("c2", 900, 500)
  let_go()
  expect.equal(play.events("dropped"), { { "c1", "c6" }, { "c2" } })
  expect.falsy(ui.dragging())
end)

test("a shaky click, a cell that cannot be dragged and a cell that leaves the screen drop nothing", function()
  grab("c1", 28, 27)
  let_go()
  grab("c5", 25, 25)
  let_go()
  grab("c1", 125, 75)
  state.shown = false
  play.step(2)
  expect.falsy(ui.dragging())
  state.shown = true
  let_go()
  expect.equal(play.events("dropped"), {})
end)

test("a tooltip follows the focus or the mouse, and catches neither", function()
  play.step() -- the focus is given at the end of a screen's first tick
  expect.equal(play.texts(), { "Done", "About 1" })
  play.press_control("pad_down")
  expect.equal(ui.focused(), "c4")
  play.point("c2")
  play.step()
  expect.equal(play.texts(), { "Done", "About 2" })
  play.point("c5")
  play.step()
  expect.equal(ui.hovered(), "c5")
  play.point(900, 500)
  play.step()
  expect.equal(play.texts(), { "Done" })
end)
