test("a crisp font measures in whole multiples of its pixels, with kerning", function()
  expect.equal({ ui.measure("Hi", { font = "pixel", text_size = 12 }) }, { 8, 14, 2 })
  expect.equal({ ui.measure("Hi\nTo", { font = "pixel", text_size = 27 }) }, { 20, 56, 4 })
  expect.equal({ ui.measure("中文", { font = "pixel", text_size = 36 }) }, { 72, 42, 2 })
end)

test("built-in text measures as it always has", function()
  expect.equal({ ui.measure("iiii", { font = "mono", text_size = 2048 / 4 }) }, { 1229, 512 * 1.3, 4 })
  local _, one = ui.measure("a b")
  local _, two = ui.measure("a b", { w = 20, color = "#fff" })
  expect.equal(two, 2 * one)
end)

test("tags count only in markup", function()
  local function letters(text) return select(3, ui.measure(text)) end
  expect.equal(letters("[b]x[/b]"), 8)
  expect.equal(letters(ui.markup("[b]x[/b][icon=harvest:icons/wood.png]")), 2)
  expect.equal(ui.measure(ui.markup("[b]Hi"), { font = "pixel" }), (ui.measure("Hi", { font = "heavy" })))
  state.words = ui.markup(tr("[i]{1}[/i] [[b] [E] {2} ", "[b]me", ui.markup("[b]you")) .. ui.escape("[color=#f00]")) .. "[i]"
  play.step()
  expect.equal(play.texts(), { "[b]me [b] [E] you [color=#f00][i]" })
end)

test("the theme's font sizes widgets", function()
  state.words = "Hi"
  play.step()
  local right = ui.measure("Hi", { font = "heavy" }) + 18
  play.point(right - 1, 10)
  play.step()
  expect.equal(ui.hovered(), "Hi")
  play.point(right, 10)
  play.step()
  expect.equal(ui.hovered(), nil)
end)

test("an entity keeps its font by name, even while no script defines it", function()
  state.sign = world.spawn { text = "Hi", font = "pixel" }
  ui.reveal(state.sign, 0.5)
  play.edit("main.lua", "\n")
  play.step()
  expect.equal(state.sign.font, "pixel")
  expect.fails(function() state.sign.font = "pixel" end, 'unknown font "pixel"')
end)

test("a border that leaves no middle is refused", function()
  state.skin = { sprite = "harvest:frames.png", border = { 1, 12, 1, 12 } }
  expect.fails(play.step, "the border leaves no middle in a picture of 96x24")
end)

test("one line of a crisp font sticks out a little rather than shrink", function()
  local w, h = ui.measure("Seed of ash", { font = "pixel", text_size = 24 })
  local fitted_w, fitted_h = ui.measure("Seed of ash", { font = "pixel", text_size = 24, w = w - 10, h = h })
  expect.equal({ fitted_w, fitted_h }, { w, h })
  expect.truthy(ui.measure("Seed of ash", { font = "pixel", text_size = 24, w = w / 2, h = h }) <= w / 2)
end)
