-- Stacked and jointed bodies, some of which come and go, for the tests of saving and rewinding.
local function box(x, y, fields)
  fields.x, fields.y, fields.shape = x, y, fields.shape or "rect"
  return world.spawn(fields)
end

state.contacts = 0

on("start", function()
  physics.gravity_y = 600
  box(640, 720, { w = 4000, h = 40, body = { type = "static", friction = 0.9 } })
  for i = 1, 24 do
    box(300 + i % 3 * 42, 700 - math.ceil(i / 3) * 41, { w = 40, h = 40, body = { friction = 0.7 }, tags = { "stack" } })
  end
  local last = box(600, 200, { shape = "circle", radius = 5, body = { type = "static" } })
  for i = 1, 8 do
    local link = box(585 + i * 30, 200, { w = 28, h = 8, body = {}, tags = { "chain" } })
    physics.pivot(last, link, 570 + i * 30, 200)
    last = link
  end
  physics.spring(last, box(900, 200, { shape = "polygon", points = { -20, 15, 20, 15, 0, -25 }, body = {} }), { stiffness = 30, damping = 1 })
  box(500, 600, { w = 200, h = 100, spin = 20, body = { type = "kinematic", sensor = true } })
  after(1, "shoot")
end)

on("shoot", function()
  box(0, 400 + math.random(250), { shape = "circle", radius = 6, vx = 2500, lifetime = 3, body = { fast = true, bounce = 0.5 } })
  after(math.random(), "shoot")
end)

on("contact", function() state.contacts = state.contacts + 1 end)
