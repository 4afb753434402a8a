local build = require("tests.support.build")

local sliders = {
  box = { w = 24, h = 24, fixed_angle = true },
  ["box that can turn"] = { w = 24, h = 12 },
  ["fast box"] = { w = 24, h = 24, fixed_angle = true, fast = true },
  wedge = { points = { -12, 12, 12, 12, 0, -12 }, fixed_angle = true },
  circle = { radius = 12 },
  ["pair of boxes"] = { shapes = { { w = 12, h = 24, x = -6 }, { w = 12, h = 24, x = 6 } }, fixed_angle = true },
}

local function row(make) for i = -2, 30 do make(i * 32, i) end end
local function tops()
  local points = {}
  row(function(x) points[#points + 1], points[#points + 2] = x, 0 end)
  return points
end

-- Each has its top at y = 0.
local floors = {
  tiles = function() row(function(x) build.block(x, 0, 32, 32) end) end,
  ["small tiles in layers"] = function()
    for x = -32, 720, 8 do for y = 0, 16, 8 do build.block(x, y, 8, 8) end end
  end,
  ["overlapping tiles"] = function() row(function(x) build.block(x, 0, 50, 32) end) end,
  ["tiles that are a little uneven"] = function() row(function(x, i) build.block(x, i % 2 * 0.02, 31.95, 32) end) end,
  ["one-way tiles"] = function() row(function(x) build.block(x, 0, 32, 16, { one_way = true }) end) end,
  ["kinematic and static tiles"] = function()
    row(function(x, i) build.block(x, 0, 32, 32, { type = i % 2 == 0 and "kinematic" or "static" }) end)
  end,
  triangles = function()
    row(function(x) build.body(x, 0, { type = "static", points = { 0, 0, 32, 0, 32, 32 } }) end)
    row(function(x) build.body(x, 0, { type = "static", points = { 0, 0, 32, 32, 0, 32 } }) end)
  end,
  lines = function() row(function(x) build.body(x, 0, { type = "static", points = { 0, 0, 32, 0 } }) end) end,
  ["a chain"] = function() build.body(0, 0, { type = "static", shape = "chain", points = tops() }) end,
  ["a thick chain"] = function() build.body(0, 3, { type = "static", shape = "chain", points = tops(), radius = 3 }) end,
  ["a concave comb"] = function()
    local points = { -64, 0, 960, 0 }
    for i = 30, -2, -1 do points[#points + 1], points[#points + 2] = i * 32, 20 + i % 2 * 30 end
    build.body(0, 0, { type = "static", shape = "concave", points = points })
  end,
}

for floor_name, floor in pairs(floors) do
  test("every outline slides at full speed over " .. floor_name, function()
    physics.gravity_y = 900
    floor()
    local all = {}
    for name, body in pairs(sliders) do
      all[name] = build.body(0, -20, build.copy(body, { friction = 0, category = "slider", collides = { "" } }))
    end
    play.step(60)
    for _, e in pairs(all) do e.vx = 307 end
    play.step(120)
    for name, e in pairs(all) do
      local loss = floor_name:find("uneven") and 1 or 0.01 -- a real bump, however low, costs a little speed
      expect.near(e.vx, 307, loss, name)
      expect.near(e.x, 614, 2 * loss, name)
      expect.between(e.y, -12.1, -5, name)
    end
  end)
end

test("a box that is pressed against a wall of tiles slides along it", function()
  for i = 0, 20 do build.block(96, i * 32, 32, 32) end
  local box = build.body(76, 40, { w = 24, h = 24, fixed_angle = true, friction = 0 }, { tags = { "driven" }, pace_x = 141, pace_y = 141 })
  play.step(180)
  expect.near(box.y, 40 + 423, 0.001)
end)

test("a box slides down a slope of triangle and square tiles as down one slab", function()
  physics.gravity_y = 900
  for i = 0, 20 do
    build.body(i * 32, i * 32, { type = "static", points = { 0, 0, 32, 32, 0, 32 } })
    build.block(i * 32, i * 32 + 32, 32, 32)
  end
  build.body(2000, 0, { type = "static", points = { 0, 0, 672, 672, 0, 672 } })
  local body = { w = 20, h = 20, fixed_angle = true, friction = 0 }
  local on_tiles, on_slab = build.body(30, 5, body), build.body(2030, 5, body)
  play.step(85)
  expect.truthy(on_slab.y > 400)
  expect.near(on_tiles.y, on_slab.y, 0.01)
end)

test("a small box that lands hard on a seam comes up as from one slab", function()
  physics.gravity_y = 900
  row(function(x) build.block(x, 0, 32, 32) end)
  local boxes = {}
  for i = 1, 9 do boxes[i] = build.body(i * 64 + i - 5, -4 - i / 2, { w = 6, h = 6, fixed_angle = true }, { vy = 800 }) end
  play.step(90)
  for i, box in ipairs(boxes) do
    expect.near(box.y, -3, 0.2)
    expect.near(box.x, i * 64 + i - 5, 0.001)
  end
end)

test("real steps, corners and hollows still hold", function()
  physics.gravity_y = 900
  row(function(x) build.block(x, 0, 32, 32) end)
  build.block(96, -2, 32, 2)
  for y = -96, 0, 32 do build.block(320, y, 32, 32) end
  build.body(600, -200, { type = "static", shape = "chain", points = { -100, -10, 0, 0, 100, -10 } })
  local box = build.body(40, -12, { w = 24, h = 24, fixed_angle = true, friction = 0 }, { tags = { "driven" }, pace_x = 60 })
  local spike = build.body(280, -20, { points = { 0, 20, 0, -20, -15, -20 }, fixed_angle = true, friction = 0 }, { tags = { "driven" }, pace_x = 60 })
  local pea = build.body(600, -210, { radius = 1, fast = true })
  play.step(150)
  expect.near(box.x, 84, 1)
  expect.near(spike.x, 320, 1)
  expect.near(spike.y, -20, 0.2)
  expect.near(pea.y, -201, 0.2)
end)

test("a seam becomes a wall when its neighbour goes", function()
  local left = build.block(0, 0, 32, 32)
  build.block(32, 0, 32, 32)
  play.step()
  left:destroy()
  local ball = build.body(10, 16, { radius = 4 }, { vx = 60 })
  play.step(60)
  expect.near(ball.x, 28, 0.2)
end)
