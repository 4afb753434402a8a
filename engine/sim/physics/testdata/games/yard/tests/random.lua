local build = require("tests.support.build")

-- The test keeps its own stream, so that it can make the same choices again after a load.
local stream
local function random(most)
  stream = stream * 48271 % 2147483647
  return 1 + stream % most
end

local function pick(list) return list[random(#list)] end
local function near(size) return random(2 * size + 1) - size - 1 end

local function outline()
  return pick {
    { radius = 1 + random(20) }, { w = 1 + random(60), h = 1 + random(60), x = near(9), angle = pick { 0, 30 } },
    { points = { 0, 0, 30, near(9), 5, 25 } }, { points = { -20, 0, 20, near(20) }, radius = pick { 0, 3 } },
    { shape = "concave", points = { 0, 0, 40, 0, 40, 8, 8, 8, 8, 30, 0, 30 } },
    { shape = "chain", points = { -40, near(9), -10, 0, 10, 0, 40, near(30) }, loop = pick { true, false } },
  }
end

local function shape()
  return build.copy(outline(), pick { {}, {}, {}, { sensor = true }, { one_way = true }, { surface_speed = 50 }, { bounce = 1 }, { category = "odd" }, { senses = { "odd" } } })
end

local function body()
  local settings = { type = pick { "dynamic", "dynamic", "dynamic", "kinematic", "static" }, fast = random(4) == 1, mass = pick { 0.01, 1, 1, 500 } }
  return build.copy(random(4) == 1 and { shapes = { shape(), shape() } } or shape(), settings)
end

local function spawn() return build.body(near(150), -random(150), body(), { tags = { "thing" }, vx = pick { 0, 0, near(3000) } }) end

local actions = {
  spawn, spawn,
  function(e) e:destroy() end,
  function(e) e.body = body() end,
  function(e) e.x, e.angle = near(150), near(180) end,
  function(e) e:impulse(near(500), near(500), 0, 0) end,
  function(e) physics.force(e, near(9000), near(9000)) end,
  function(e) e:tween({ x = near(150) }, 0.2) end,
  function(e) mover.add(e, { keep_platform_velocity = true }) end,
  function(e) physics.drag(e, e.x, e.y).vx = near(200) end,
  function(a, b) physics[pick { "pivot", "weld", "slider", "wheel" }](a, b, near(50), 1, { break_force = pick { false, 1e4 } }) end,
  function(a, b) physics[pick { "rod", "rope" }](a, b, { collide = true }) end,
  function(a, b) physics.spring(a, b, { stiffness = pick { 1, 1e3, 1e12 }, length = pick { 0, 50 } }) end,
  function(a, b) physics.gear(a, b, near(3)) end,
  function(a, b) a:attach(b) end,
  function() physics.sleep_after = pick { 0, 0.05 } end,
  function() world.speed = pick { 0, 0.3, 1, 1, 1, 3 } end,
  function() physics.radial_impulse(near(150), 0, 100, 300) end,
}

-- Whatever a query finds goes into the state, and so into the hash.
local function look(e)
  local x, y = near(200), -random(200)
  local hits = physics.ray_all(x, y, e.x, e.y)
  hits[#hits + 1] = physics.ray(e.x, e.y, x, y)
  hits[#hits + 1] = physics.nearest(x, y, 99)
  hits[#hits + 1] = physics.cast({ w = 9, h = 5 }, x, y, e.x, e.y)
  for _, hit in ipairs(hits) do
    expect.near(hit.nx ^ 2 + hit.ny ^ 2, 1)
    state.seen = (state.seen or 0) + hit.x + hit.ny + hit.distance + hit.entity.id
  end
  for _, touch in ipairs(physics.contact_points(e)) do state.seen = (state.seen or 0) + touch.x + touch.impulse end
  state.seen = (state.seen or 0) + #physics.in_rect(x, y, 50, 50)
end

local function meddle(ticks)
  for _ = 1, ticks do
    spawn()
    local things = world.all("thing")
    look(pick(things))
    local done, cause = pcall(pick(actions), pick(things), pick(things))
    expect.truthy(done or not cause:find("internal"), cause)
    for i = 1, #things - 30 do things[i]:destroy() end
    play.step(2)
  end
end

for seed = 1, 6 do
  test("random bodies, joints and queries go on the same after a load, seed " .. seed, function()
    stream = seed
    for i = -8, 8 do build.block(i * 32, 0, 32, 32) end
    physics.gravity_y = 900
    for _ = 1, 3 do
      meddle(15)
      local save, choices = play.save(), stream
      meddle(20)
      local unbroken = play.hash()
      play.load(save)
      stream = choices
      meddle(20)
      expect.equal(play.hash(), unbroken)
    end
  end)
end
