test("a run begins", function()
  play.click("begin")
  play.hold("right")
  play.hold("attack")
  play.step(200)
  for depth = 2, 5 do
    require("floor").descend()
    play.step(100)
    expect.equal(state.depth, depth)
  end
end)
