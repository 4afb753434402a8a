local build = require("tests.support.build")

local solids = {
  rect = { w = 100, h = 100 }, circle = { radius = 50 }, capsule = { points = { -30, 0, 30, 0 }, radius = 50 },
  concave = { shape = "concave", points = { -50, -50, 50, -50, 50, 50, 10, 50, 0, -20, -10, 50, -50, 50 } },
}

for name, solid in pairs(solids) do
  test("a ray that starts on or inside a " .. name .. " gives the outward normal", function()
    local e = build.body(0, 0, build.copy(solid, { type = "static" }))
    for _, ray in ipairs { { -50, -90 }, { -50, 0 }, { -45, -90 }, { -45, 0 }, { -45, -45 } } do
      local hit = physics.ray(0, ray[1], 0, ray[2])
      expect.equal({ hit.entity, hit.y, hit.nx, hit.ny, hit.distance }, { e, ray[1], 0, -1, 0 })
    end
    expect.near(physics.ray(0, -52, 0, -90, { radius = 4 }).ny, -1)
    expect.equal(physics.ray(0, -50, 0, -90, { ignore_start = true }), nil)
    expect.equal(physics.ray(0, -45, 0, 0, { ignore_start = true, radius = 1, categories = { "none" } }), nil)
    expect.equal(physics.ray(0, -50, 0, -49, { ignore_start = true }).distance, 0)
  end)
end

local rooms = {
  tiles = function()
    for i = -1, 8 do
      build.block(i * 32, -32, 32, 32)
      build.block(i * 32, 256, 32, 32)
      if i >= 0 and i < 8 then
        build.block(-32, i * 32, 32, 32)
        build.block(256, i * 32, 32, 32)
      end
    end
  end,
  ["a loop"] = function() build.body(0, 0, { type = "static", shape = "chain", loop = true, points = { 0, 0, 256, 0, 256, 256, 0, 256 } }) end,
}

for name, room in pairs(rooms) do
  test("a ricochet from each hit point stays in a room of " .. name .. ", at seams and corners too", function()
    room()
    for _, start in ipairs { { 128, 128, 1, 1 }, { 128, 96, 1, -1 }, { 128, 128, 0, 1 }, { 77, 31, 0.83, 0.31 } } do
      local x, y, dx, dy = unpack(start)
      local gone = 0
      for _ = 1, 40 do
        local hit = physics.ray(x, y, x + 1000 * dx, y + 1000 * dy)
        local along = dx * hit.nx + dy * hit.ny
        expect.truthy(along < 0)
        x, y, dx, dy, gone = hit.x, hit.y, dx - 2 * along * hit.nx, dy - 2 * along * hit.ny, gone + hit.distance
        expect.near(math.max(math.abs(x - 128), math.abs(y - 128)), 128, 1e-4)
      end
      expect.truthy(gone > 4000, "it is stuck at " .. x .. ", " .. y)
    end
  end)
end

test("all the hits of a ray come in order, once for each time that it enters a shape", function()
  local far = build.body(400, 0, { type = "static", shapes = { { radius = 5 }, { radius = 5, x = -20 } } })
  local cup = build.body(200, 0, build.copy(solids.concave, { type = "static" }))
  local function along(y)
    local seen = {}
    for i, hit in ipairs(physics.ray_all(0, y, 500, y)) do seen[i] = { hit.entity, hit.shape, math.floor(hit.distance + 0.5) } end
    return seen
  end
  expect.equal(along(0), { { cup, 1, 150 }, { cup, 1, 203 }, { far, 2, 375 }, { far, 1, 395 } })
  expect.equal(along(-30), { { cup, 1, 150 } })
  expect.equal(along(99), {})
end)

test("a cast stops with its outline at the surface, and slides over tiles", function()
  for i = 0, 9 do build.block(i * 32, 0, 32, 32) end
  local wall = build.block(250, -100, 10, 100)
  local hit = physics.cast({ w = 20, h = 40 }, 15, -20, 400, -20)
  expect.equal({ hit.entity, hit.x, hit.y, hit.nx, hit.ny }, { wall, 250, -20, -1, 0 })
  expect.near(hit.distance, 225)
  expect.equal(physics.cast({ w = 20, h = 40 }, 15, -20, 200, -20), nil)
  expect.equal(physics.cast({ radius = 20 }, 25, -20, 200, -20), nil)
  expect.near(physics.cast({ w = 20, h = 20, angle = 45 }, 100, -100, 100, 0).distance, 100 - math.sqrt(200))
  expect.equal(physics.cast({ w = 20, h = 20 }, 245, -50, 245, -50).distance, 0)
  expect.fails(function() physics.cast(solids.concave, 0, 0, 1, 1) end, "can be cast")
  expect.fails(function() physics.cast({}, 0, 0, 1, 1) end, "must be an outline")
end)

test("a point finds what covers it, and the nearest surface", function()
  local cup, ball = build.body(0, 0, build.copy(solids.concave, { type = "static" })), build.body(90, 0, { radius = 10, sensor = true })
  expect.equal({ physics.at_point(0, -30), physics.at_point(0, 30), physics.at_point(90, 0) }, { { cup }, {}, {} })
  expect.equal(physics.nearest(70, 5, 30), { entity = cup, shape = 1, x = 50, y = 5, nx = 1, ny = 0, distance = 20 })
  expect.equal(physics.nearest(70, 0, 30, { sensors = true }).entity, ball)
  expect.equal(physics.nearest(70, 0, 19), nil)
  expect.near(physics.nearest(40, -39, 0).distance, -10)
end)

test("many bodies can each cast a ray and ask what they touch, within one tick's work", function()
  for i = 1, 5000 do build.body(0, i * 9.9, { radius = 5, silent = true }, { tags = { "bead" } }) end
  play.step()
  local found = 0
  for _, e in ipairs(world.all("bead")) do
    e.x = 0.01
    found = found + #e:touching() + (physics.ray(e.x, e.y, e.x, 1e6, { ignore = e }) and 1 or 0)
  end
  expect.equal(found, 3 * 4999)
end)
