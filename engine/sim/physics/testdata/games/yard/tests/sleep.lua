local build = require("tests.support.build")

local function sleeping_stack()
  local floor, boxes = build.floor(), {}
  physics.sleep_after = 0.3
  for i = 1, 3 do boxes[i] = build.body(0, 10 - 20 * i, { w = 20, h = 20 }) end
  play.wait(function() return physics.asleep(boxes[3]) end, 200)
  play.forget()
  return floor, boxes
end

test("a stack at rest sleeps, stays exactly where it is and keeps its contacts", function()
  local floor, boxes = sleeping_stack()
  local y = boxes[3].y
  play.step(60)
  expect.equal({ boxes[3].y, boxes[3].vy, physics.asleep(boxes[1]) }, { y, 0, true })
  expect.equal(boxes[1]:touching(), { floor, boxes[2] })
  expect.equal(#play.events("separate"), 0)
end)

for cause, disturb in pairs {
  ["an impulse on its foot"] = function(_, boxes) boxes[1]:impulse(5, 0) end,
  ["a force"] = function(_, boxes) physics.force(boxes[1], 1, 0) end,
  ["the loss of its floor"] = function(floor) floor:destroy() end,
  ["a move of its floor"] = function(floor) floor.x = 3 end,
  ["a floor that becomes a sensor"] = function(floor) floor.body = build.copy(floor.body, { sensor = true }) end,
  ["the removal of its foot"] = function(_, boxes) boxes[1].x = 500 end,
  ["a ball"] = function() build.body(-14, -10, { radius = 5 }, { vx = 50 }) end,
  ["a new wall"] = function() build.block(8, -15, 5, 5) end,
  ["a pusher"] = function() build.block(9, -15, 5, 5, { type = "kinematic" }).vx = -10 end,
  ["a change of gravity"] = function() physics.gravity_y = -900 end,
  ["a joint"] = function(_, boxes) physics.spring(build.post(100, 0), boxes[1], { stiffness = 1 }) end,
  ["physics.wake"] = function(floor) physics.wake(floor) end,
} do
  test("a stack is woken by " .. cause .. ", after a load too", function()
    local floor, boxes = sleeping_stack()
    disturb(floor, boxes)
    local save = play.save()
    play.step()
    expect.falsy(physics.asleep(boxes[3]))
    play.step(20)
    local unbroken = play.hash()
    play.load(save)
    play.step(21)
    expect.equal(play.hash(), unbroken)
  end)
end

test("a body wakes when its rope is cut, and never sleeps in free fall", function()
  physics.gravity_y, physics.sleep_after = 3, 0.1
  local weight = build.body(0, 50, { radius = 5 })
  local rope = physics.rope(build.post(0, 0), weight)
  play.wait(function() return physics.asleep(weight) end, 100)
  rope:destroy()
  play.step(60)
  expect.near(weight.vy, 3, 0.01)
end)
