-- Returns the area of the pieces' bodies, and the box around them in the world.
local function extent(pieces)
  local area, box = 0, { math.huge, math.huge, -math.huge, -math.huge }
  for _, piece in ipairs(pieces) do
    local p, twice, sin, cos = piece.body.points, 0, math.sin(math.rad(piece.angle)), math.cos(math.rad(piece.angle))
    for i = 1, #p, 2 do
      local j = (i + 1) % #p + 1
      local x, y = piece.x + p[i] * cos - p[i + 1] * sin, piece.y + p[i] * sin + p[i + 1] * cos
      twice = twice + p[i] * p[j + 1] - p[j] * p[i + 1]
      box = { math.min(box[1], x), math.min(box[2], y), math.max(box[3], x), math.max(box[4], y) }
    end
    area = area + math.abs(twice) / 2
  end
  return area, box
end

for name, case in pairs({
  plain = { {}, 192, { 92, 94, 108, 106 } },
  ["scaled about a corner"] = { { scale = 2, origin_x = 0, origin_y = 0 }, 768, { 104, 108, 136, 132 } },
  ["stretched and mirrored"] = { { w = 60, h = 20, flip_x = true, origin_x = 0 }, 576, { 46, 94, 94, 106 } },
  turned = { { angle = 90, origin_y = 1 }, 192, { 104, 92, 116, 108 } },
}) do
  test("the pieces of a " .. name .. " sprite cover just what was drawn", function()
    local fields = case[1]
    fields.sprite, fields.frame, fields.x, fields.y = "slab", 1, 100, 100
    for count = 1, 20 do
      local pieces = physics.shatter(world.spawn(fields), { pieces = count })
      local area, box = extent(pieces)
      expect.equal(#pieces, count)
      expect.near(area, case[2])
      for side = 1, 4 do
        expect.near(box[side], case[3][side])
      end
    end
  end)
end

test("a clear frame gives no pieces, and a small one no more than its pixels", function()
  expect.equal(physics.shatter(world.spawn{ sprite = "slab" }), {})
  expect.equal(#physics.shatter(world.spawn{ sprite = "slab", frame = 1 }, { pieces = 256 }), 192)
end)

test("pieces take their body and lifetime, and go on exactly after a load", function()
  local whole = world.spawn{ sprite = "slab", frame = 1, vx = 5 }
  local piece = physics.shatter(whole, { body = { mass = 2, damping = 1 }, lifetime = 1 })[1]
  expect.equal({ piece.body.mass, piece.vx, piece.frame, whole:alive() }, { 2, 5, 1, true })
  physics.radial_impulse(1, 1, 30, 100)
  play.step(3)
  local save = play.save()
  play.step(30)
  local hash = play.hash()
  play.load(save)
  play.step(30)
  expect.equal(play.hash(), hash)
  play.step(27)
  expect.equal(world.count(), 1)
end)

test("shattering names its mistakes", function()
  local whole = world.spawn{ sprite = "slab", frame = 1 }
  expect.fails(function() physics.shatter(world.spawn{}) end, "no whole sprite")
  expect.fails(function() physics.shatter(physics.shatter(whole)[1]) end, "no whole sprite")
  expect.fails(function() physics.shatter(whole, { pieces = 1000 }) end, "from 1 to 256")
  expect.fails(function() physics.shatter(whole, { body = { radius = 2 } }) end, "its own outline")
end)

test("a sprite shrunk to nothing gives no pieces, and bad options leave none behind", function()
  expect.equal(physics.shatter(world.spawn{ sprite = "slab", frame = 1, scale = 0 }), {})
  local whole = world.spawn{ sprite = "slab", frame = 1 }
  expect.fails(function() physics.shatter(whole, { body = { mass = 0 } }) end, "mass")
  expect.fails(function() physics.shatter(whole, { lifetime = -1 }) end, "lifetime")
  expect.equal(world.count(), 2)
end)

test("a radial impulse pushes outwards, falls off with distance and heeds mass", function()
  local function ball(x, y, body)
    body.radius = 2
    return world.spawn{ x = x, y = y, body = body }
  end
  local near, far, heavy, middle = ball(25, 0, {}), ball(0, -75, {}), ball(-50, 0, { mass = 5 }), ball(0, 0, {})
  local outside, fixed = ball(80, 80, {}), ball(0, 10, { type = "static" })
  expect.equal(physics.radial_impulse(0, 0, 100, 200), { near, far, heavy, middle })
  expect.equal({ near.vx, near.vy, far.vx, far.vy, heavy.vx, outside.vx, fixed.vy }, { 150, 0, 0, -50, -20, 0, 0 })
  expect.near(math.sqrt(middle.vx ^ 2 + middle.vy ^ 2), 200)
  near:set_tag("iron")
  expect.equal(physics.radial_impulse(0, 0, 100, -200, { tag = "iron" }), { near })
  expect.equal(near.vx, 0)
end)
