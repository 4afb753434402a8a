-- Every part of the simulation is in use here, with values other than its defaults. The files beside this folder were written from it.
define("sheet", "strip", { image = "sheet.png", w = 16, h = 16 })
define("clip", "walk", { sheet = "strip", frames = 2, duration = 0.07, loop = true, events = { step = 1 } })
define("layer", "front", { order = 1 })
define("particles", "dust", { rate = 7 })
define("item", "gem", { stack_limit = 5 })
define("model", "block", { parts = { { w = 20, h = 1, d = 20 } } })
define("overlay", "zones", {})

progress.best = { score = 0, names = {} }

local function looks()
  world.spawn {
    x = 1, y = 2, vx = 3, vy = 4, angle = 5, spin = 6, tags = { "shown" }, lifetime = 90, emitter = "dust", shape = "polygon",
    points = { 0, 0, 9, 0, 0, 9 }, sprite = "strip", frame = 1, text = "hi", text_size = 9, font = "mono", w = 7, h = 8, radius = 2,
    color = "#102030", gradient = "#405060", outline = "#708090", line_width = 3, blur = 1, alpha = 0.5, scale_x = 2, scale_y = 3,
    origin_x = 0.25, origin_y = 0.75, flip_x = true, flip_y = true, hidden = true, additive = true, screen = true, layer = "front", order = 4,
    shader = "shade.kage", uniforms = { Glow = 0.5 },
  }
  state.walker = world.spawn { tags = { "walker" } }
  state.walker:play("walk", 1.5)
  state.walker:tween({ x = 50, alpha = 0.5 }, 9, { ease = "back", delay = 0.1, yoyo = true, loop = true })
  state.walker:after(9, "later", 1, "two")
  world.spawn {}:tween({ y = 5 }, 9, { delay = 5, destroy = true, done = "later" })
  world.spawn {}:attach(state.walker, { x = 3, y = 4, turns = true, flips = true })
  tilemap.show("map.tmx", { except = { "door" } })
  audio.music("tune.wav", { volume = 0.5 })
end

local function courses()
  local runner, chaser = world.spawn { tags = { "runner" } }, world.spawn { x = -900 }
  steer.path(runner, { 5, 0, 90, 90, 0, 90 }, 30, { loop = true, turns = true, done = "later" })
  steer.home(chaser, runner, 10, { x = 1, y = 2, done = "later" })
  steer.face(chaser, runner)
  steer.confine(world.spawn { vx = 70 }, 1, 2, 30, 40, "wrap")
  world.watch(chaser, 5, "runner", "later", 9, { with = "fast", without = "slow" })
  world.watch(runner, 5000, "walker", "left", 0, { leaving = state.walker })
end

local function bodies()
  physics.gravity_x, physics.gravity_y = 1, 500
  world.spawn { y = 100, w = 900, h = 20, body = { type = "static", category = "floor", friction = 0.9 } }
  world.spawn { x = 900, body = { type = "static", shape = "line", points = { 0, 0, 50, 5 }, radius = 1, one_way = true, silent = true } }
  world.spawn { x = 30, y = 80, body = { type = "static", radius = 30, sensor = true } }
  local ball = world.spawn { y = 79, body = { radius = 10, x = 1, y = 1, mass = 2, bounce = 0.1, damping = 0.1, gravity_scale = 2, fast = true } }
  local box = world.spawn { x = 30, y = 79, body = { w = 20, h = 20, fixed_angle = true, category = "box", collides = { "floor" }, senses = { "box" } } }
  local wedge = world.spawn { x = 70, y = 70, body = { shape = "polygon", points = { 0, 0, 20, 20, -20, 20 } } }
  physics.pivot(ball, box, 15, 79)
  physics.spring(box, wedge, { stiffness = 5, damping = 1, length = 45 })
  local climber = world.spawn { x = -200, y = 70, body = { type = "kinematic", w = 10, h = 20 } }
  mover.add(climber, { max_slope = 40, step_height = 3, max_fall = 900 })
  camera.follow(climber, { x = 1, y = 2, dead_w = 3, dead_h = 4, smoothing = 0.5 })
  camera.bounds(-5000, -5000, 9000, 9000)
  camera.zoom = 2
  world.spawn { x = -400, y = -900, sprite = "strip", tags = { "pot" } }
  physics.shatter(world.first("pot"), { pieces = 2, lifetime = 9 })
end

local function solids()
  space.set(world.spawn {}, { model = "block", y = -1, blocks = "all", color = "#808080" })
  state.hero = space.set(world.spawn {}, { y = 0.1, vx = 1, vz = 0.5, spin = 9, mover = { radius = 0.4, height = 2, max_slope = 30, step_height = 0.1, gravity = 9 } })
  space.set(world.spawn {}, { parent = state.hero, x = 1, y = 2, z = 3, yaw = 4, pitch = 5, roll = 6, scale = 0.1, model = "block", hidden = true })
  orbit.follow(state.hero, { head = 2, distance = 4, height = 1, pitch = 10, follow_speed = 9, yaw_speed = 99, look_up = 40, look_down = 20, min_distance = 1, fov = 50 })
  orbit.turn(20, 5)
end

on("start", function()
  looks()
  courses()
  bodies()
  solids()
  state.bag = inventory.resize(world.spawn {}, 3)
  inventory.add(state.bag, "gem", 7, { cut = "round", carats = 1.5, flawed = true })
  progress.best.score, progress.best.names[1] = 120, "箱"
  world.speed, input.captured = 0.9, true
end)

on("ui", function()
  ui.button("One")
  ui.button("Two")
  ui.focus("Two")
end)

on("update", function()
  state.luck = math.random(1000)
  if game.tick == 25 then
    camera.lock(-300, -300, 2000, 2000)
    orbit.lock({ x = 1, y = 9, z = 3, look_x = 4, look_y = 5, look_z = 6, fov = 40 }, 2)
  elseif game.tick == 30 then
    state.walker.flash = 1
  end
end)
