-- Bodies, joints, queries and shattering.
local fair = require("fair")

on("start", function()
  local post = world.spawn { x = 850, y = 100, body = { type = "static", radius = 4 } }
  state.crate = world.spawn { x = 700, y = 400, shape = "rect", w = 30, h = 30, tags = { "crate" }, body = { friction = 0.8, category = "crate" } }
  state.bob = world.spawn { x = 900, y = 100, shape = "circle", radius = 8, body = { mass = 2 } }
  state.weight = world.spawn { x = 850, y = 250, shape = "circle", radius = 8, body = { damping = 4, collides = {} } }
  physics.pivot(post, state.bob, 850, 100)
  physics.spring(post, state.weight, { stiffness = 60, damping = 8, length = 150 })
  after(2, "skittles_settled")
end)

on("skittles_settled", function()
  local crate = state.crate
  fair.near(crate.y, 485, 1)
  fair.near(math.sqrt((state.bob.x - 850) ^ 2 + (state.bob.y - 100) ^ 2), 50, 2)
  fair.near(state.weight.y, 270, 3)
  assert(crate:touching()[1]:has_tag("floor") and physics.contacts > 0)
  local hit = physics.ray(700, 300, 700, 540, { categories = { "crate" } })
  assert(hit.entity == crate and hit.ny < -0.99)
  assert(physics.in_circle(700, 480, 20, { tag = "crate" })[1] == crate and physics.in_rect(600, 400, 20, 20)[1] == nil)
  crate:impulse(0, -300)
  fair.near(crate.vy, -300, 1)
  local plate = world.spawn { x = 600, y = 300, sprite = "outpost:stone.png" }
  local pieces = physics.shatter(plate, { pieces = 4, lifetime = 0.3, body = { category = "piece", collides = {} } })
  plate:destroy()
  assert(#pieces >= 2 and #physics.radial_impulse(600, 300, 100, 50, { categories = { "piece" } }) == #pieces)
  fair.finish("skittles")
end)
