test("an orbit that is turned before anything is in the space lasts through a save", function()
  orbit.snap(40, 10)
  play.step()
  play.load(play.save())
  expect.equal(orbit.yaw, 40)
end)

test("a pitch that is clamped to a negative zero lasts through a save", function()
  orbit.turn(0, -5)
  local before = 1 / orbit.pitch
  play.load(play.save())
  expect.equal(1 / orbit.pitch, before)
end)
