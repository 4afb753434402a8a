-- Returns the longest move of one tick, and the greatest change in it from one tick to the next.
local function roughness(ticks)
  local longest, jolt, last = 0, 0, 0
  for _ = 1, ticks do
    local before = camera.x
    play.step()
    local move = camera.x - before
    longest, jolt, last = math.max(longest, math.abs(move)), math.max(jolt, math.abs(move - last)), move
  end
  return longest, jolt
end

test("it stays still within the dead zone, and is dragged by its edge", function()
  camera.follow(state.target, { dead_w = 200, dead_h = 100 })
  state.target.x, state.target.y = 739, 311
  play.step()
  expect.equal({ camera.x, camera.y }, { 640, 360 })
  state.target.x, state.target.y = 900, 200
  play.step()
  expect.equal({ camera.x, camera.y }, { 800, 250 })
end)

test("smoothing is the time to close all but 1/e of the gap", function()
  camera.follow(state.target, { smoothing = 0.5, x = 100 })
  play.step(30)
  expect.near(camera.x, 740 - 100 / math.exp(1), 0.001)
  camera.snap()
  expect.equal(camera.x, 740)
end)

test("bounds hold at any zoom, and smaller ones are centred", function()
  camera.bounds(0, 0, 2000, 1000)
  camera.follow(state.target)
  state.target.x, state.target.y = 5000, -5000
  play.step()
  expect.equal({ camera.view() }, { 720, 0, 1280, 720 })
  camera.zoom = 2
  play.step()
  expect.equal({ camera.view() }, { 1360, 0, 640, 360 })
  camera.zoom = 0.5
  expect.equal({ camera.x, camera.y }, { 1000, 500 })
  camera.bounds()
  play.step()
  expect.equal(camera.x, 5000)
end)

test("a lock and its release ease, even with no smoothing", function()
  camera.follow(state.target)
  camera.lock(900, 0, 480, 720)
  local longest, jolt = roughness(150)
  expect.equal(camera.x, 1140)
  expect.truthy(longest < 25 and jolt < 3, longest .. ", " .. jolt)
  camera.release()
  longest, jolt = roughness(150)
  expect.equal(camera.x, 640)
  expect.truthy(longest < 25 and jolt < 3, longest .. ", " .. jolt)
end)

test("asking for the same lock in every tick does not hold it back", function()
  for _ = 1, 150 do
    camera.lock(900, 0, 480, 720)
    play.step()
  end
  expect.equal(camera.x, 1140)
end)

test("after a release it catches up with a target that never stops", function()
  camera.follow(state.target)
  camera.lock(0, 0, 1280, 720)
  state.target.vx = 300
  play.step(30)
  camera.release()
  expect.truthy(roughness(200) < 20)
  expect.near(camera.x, state.target.x)
end)

test("it follows within a wide lock, and bounds win over a lock", function()
  camera.bounds(0, 0, 3000, 720)
  camera.follow(state.target)
  camera.lock(1000, 0, 1600, 720)
  state.target.x = 1800
  play.step(200)
  expect.equal(camera.x, 1800)
  camera.lock(2700, 0, 300, 720)
  play.step(200)
  expect.equal(camera.x, 2360)
end)

test("screen and world convert both ways", function()
  camera.x, camera.y, camera.zoom = 1000, 500, 2
  expect.equal({ camera.to_world(0, 0) }, { 680, 320 })
  expect.equal({ camera.to_screen(1010, 490) }, { 660, 340 })
end)

test("it stays put when its target is destroyed, and a restart takes it home", function()
  state.target.x = 900
  camera.follow(state.target)
  play.step()
  state.target:destroy()
  play.step(5)
  expect.equal(camera.x, 900)
  game.restart()
  play.step()
  expect.equal({ camera.view() }, { 0, 0, 1280, 720 })
end)

test("a save in the middle of an ease goes on exactly", function()
  camera.lock(2000, 0, 480, 720)
  play.step(7)
  local save = play.save()
  play.step(20)
  local x = camera.x
  play.load(save)
  play.step(20)
  expect.equal(camera.x, x)
end)
