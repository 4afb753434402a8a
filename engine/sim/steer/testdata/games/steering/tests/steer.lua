test("a path is followed at an even speed round corners, and ends exactly, once", function()
  local e, from = world.spawn {}, game.tick
  steer.path(e, { 10.5, 0, 10.5, 0, 10.5, 19.5 }, 60, { done = "arrived" })
  play.step(20)
  expect.near(e.y, 9.5)
  expect.near(steer.remaining(e), 10)
  play.step(60)
  expect.equal({ e.x, e.y, e.vx, e.vy, steer.remaining(e) }, { 10.5, 19.5, 0, 0 })
  expect.equal(state.heard, { { "arrived", from + 30 } })
end)

test("at speed 0 it waits, and after a push it goes on from where it is", function()
  local e = world.spawn {}
  steer.path(e, { 100, 0 }, 60)
  play.step(10)
  steer.set_speed(e, 0)
  play.step(10)
  expect.near(e.x, 10)
  e.x = 50
  steer.set_speed(e, 120)
  play.step(5)
  expect.near(e.x, 60)
  steer.stop(e)
  play.step(5)
  expect.near(e.x, 60)
end)

test("a loop goes round for ever, even one of no length", function()
  local e, stuck = world.spawn {}, world.spawn {}
  steer.path(e, { 10, 0, 0, 0 }, 60, { loop = true, done = "arrived" })
  steer.path(stuck, { 0, 0, 0, 0 }, 1e12, { loop = true })
  play.step(47)
  expect.near(e.x, 7)
  expect.equal({ stuck.x, state.heard }, { 0, {} })
end)

test("homing catches a moving target without overshooting, and turns to its heading", function()
  local shot, target = world.spawn {}, world.spawn { y = 300, vy = 60 }
  steer.home(shot, target, 6000, { y = -20, turns = true, done = "arrived" })
  play.wait(function() return state.heard[1] end)
  expect.equal(state.heard[1][3], target.id)
  expect.near(shot.y, target.y - 21)
  expect.near(shot.angle, 90)
end)

test("homing on a target that is destroyed ends where it was, with no target", function()
  local shot, target = world.spawn {}, world.spawn { x = 100 }
  steer.home(shot, target, 300, { done = "arrived" })
  play.step(5)
  target:destroy()
  play.step(60)
  expect.equal({ shot.x, #state.heard, #state.heard[1] }, { 100, 1, 2 })
end)

test("an entity faces another, else the way it moves, and keeps its side going straight up", function()
  local e, other = world.spawn { vx = 60 }, world.spawn { x = -100 }
  local function flipped()
    play.step()
    return e.flip_x
  end
  steer.face(e, other)
  expect.equal(flipped(), true)
  other:destroy()
  expect.equal(flipped(), false)
  e.vx = -60
  expect.equal(flipped(), true)
  e.vx, e.vy = 0, -60
  expect.equal(flipped(), true)
  steer.face(e, false)
  e.vx = 60
  expect.equal(flipped(), true)
end)

test("a chase goes on exactly from a save at any moment", function()
  emit("crowd")
  for _ = 1, 12 do
    local save = play.save()
    play.step(23)
    local hash = play.hash()
    play.load(save)
    play.step(23)
    expect.equal(play.hash(), hash)
  end
  expect.between(world.count("runner"), 1, 50)
end)

test("bad arguments are named", function()
  local e = world.spawn {}
  expect.fails(function() steer.path(e, {}, 1) end, "from 1 to 10000 points")
  expect.fails(function() steer.path(e, { 1, 2, 3 }, 1) end, "has 3 numbers")
  expect.fails(function() steer.home(e, nil, 1) end, "target must be an entity")
end)
