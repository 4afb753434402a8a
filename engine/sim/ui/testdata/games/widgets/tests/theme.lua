local function box_of_button(theme)
  play.edit("main.lua", theme .. [[
    on("ui", function() ui.panel({}, function() ui.bar(1); ui.button("Go") end) end)
  ]])
  play.step()
  local box = {}
  for side, step in pairs { left = { 1, 0 }, top = { 0, 1 } } do
    play.point("Go")
    play.step()
    local x, y = input.pointer()
    while ui.hovered() == "Go" do
      x, y = x - step[1], y - step[2]
      play.point(x, y)
      play.step()
    end
    box[side] = (side == "left" and x or y) + 1
  end
  return box
end

test("margins, padding, gaps and bars follow the theme's text size", function()
  expect.equal(box_of_button(""), { left = 16 + 20, top = 16 + 20 + 14 + 10 })
  expect.equal(box_of_button('define("theme", "default", { text_size = 11 })'), { left = 8 + 10, top = 8 + 10 + 7 + 5 })
end)
