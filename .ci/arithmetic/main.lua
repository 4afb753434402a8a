-- A game for .ci/same-hash. It uses the arithmetic that the bundled games do not, and keeps every result in its state.

local NAN, INF = 0 / 0, 1 / 0
local EDGES = { NAN, -NAN, INF, -INF, 0, -1 / INF, 1, -1, 0.5, 2, 3, 5e-324, 1e-300, 1e300, 2 ^ 31, 2 ^ 53, 2 ^ 63, -2 ^ 63, 2 ^ 64 }

-- Each is called with two numbers, whether or not it takes them.
local OPERATIONS = {
  function(a, b) return a ^ b end,
  function(a) return a ^ 2 end,
  function(a, b) return a % b end,
  function(a, b) return a * b + a end,
  function(a, b) return tostring(a) % b end,
  function(a, b) return ("%d %x %.17g %5.2f"):format(a, b, a, b) end,
  function(a, b) return ("abcdef"):sub(a, b) end,
  function(a, b) return ({ 1, 2, 3 })[a] or a .. b end,
  function(a, b) return bit.bxor(a, b), json.encode({ a }) end,
}
local NAMES = "abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp ldexp log log10 max min modf pow rad sin sinh sqrt tan tanh"
for name in NAMES:gmatch("%S+") do
  OPERATIONS[#OPERATIONS + 1] = math[name]
end

state.digest, state.slider = 0, 1

---Mixes every bit of a value into the digest, so that a difference in any tick lasts to the end.
---@param value any
local function remember(value)
  if type(value) ~= "number" or value ~= value or value == 0 or math.abs(value) == INF then
    for _, byte in ipairs { tostring(value):byte(1, -1) } do state.digest = (state.digest * 31 + byte) % 2 ^ 40 end
    return
  end
  local fraction, exponent = math.frexp(value)
  state.digest = (state.digest * 31 + fraction * 2 ^ 53 % 2 ^ 40 + exponent) % 2 ^ 40
end

---@param a number
---@param b number
local function try_all(a, b)
  for i, operation in ipairs(OPERATIONS) do
    local _, first, second = pcall(operation, a, b)
    remember(first)
    if second then remember(second) end
    state.results[i] = first -- NaN must reach a snapshot too
  end
end

---@return number
local function any_size() return math.ldexp(math.random() - 0.3, math.random(-12, 12)) end

on("start", function()
  state.results, state.bodies = {}, {}
  physics.gravity_y = 600
  world.spawn { x = 640, y = 700, angle = 3, body = { type = "static", w = 3000, h = 40 } }
  for i = 1, 8 do
    local outline = i % 2 == 0 and { radius = 14, fast = true } or { w = 30, h = 18 }
    state.bodies[i] = world.spawn { x = 400 + 40 * i, y = 300 - 7 * i, spin = 90, body = outline }
  end
  local anchor = world.spawn { x = 400, y = 280, body = { type = "static", radius = 4 } }
  physics.pivot(anchor, state.bodies[1], 400, 280)
  for i = 2, 8 do
    physics.spring(state.bodies[i - 1], state.bodies[i], { length = 45, stiffness = 40, damping = 3 })
  end
  local joiners = {
    function(a, b) physics.rod(a, b) end,
    function(a, b) physics.rope(a, b) end,
    function(a, b) physics.weld(a, b, b.x, b.y) end,
    function(a, b) physics.gear(a, b, -1.3) end,
    function(a, b) physics.slider(a, b, 1, 0.4, { min = -20, max = 20, motor_speed = 30 }) end,
    function(a, b) physics.wheel(a, b, 0.1, 1, { stiffness = 50, damping = 2, motor_speed = 200 }) end,
  }
  for i, join in ipairs(joiners) do
    join(state.bodies[i + 1], world.spawn { x = 430 + 40 * i, y = 220, body = { points = { 0, -9, 11, 7, -8, 6 } } })
  end
  camera.follow(state.bodies[8], { smoothing = 0.3 })
  state.swing = world.spawn {}
  state.swing:tween({ x = 100 }, 0.7, { ease = "bounce", loop = true })
end)

on("ui", function()
  ui.panel({ anchor = "top", w = 1000 }, function()
    state.slider = ui.slider("Größe 大小 " .. game.tick, state.slider, 0.003, 7)
    ui.button(("wide words "):rep(game.tick % 20))
  end)
end)

on("update", function()
  local edge = game.tick - 1
  if edge < #EDGES * #EDGES then
    try_all(EDGES[edge % #EDGES + 1], EDGES[math.floor(edge / #EDGES) + 1])
  else
    try_all(any_size(), any_size())
  end
  world.speed = 0.5 + math.random() -- each length of a step has its own damping and smoothing
  if game.tick % 30 == 0 then state.bodies[math.random(8)]:impulse(math.random(-300, 300), -400) end
  remember(camera.x + state.swing.x + state.slider)
end)

-- Noise, paths with costs, and a crowd that follows a field over solid cells.
on("start", function()
  state.heights = grid.new(24, 24):noise { seed = "hills", scale = 5.5, octaves = 3, z = 0.3 }
  local land = state.heights:copy():threshold(0.3, 0, 2):scatter(1, 0.05, 7):place { x = 3000.1, size = 13.7 }
  local options = { diagonal = true, costs = { [2] = 1.7 } }
  state.distances, state.flow = land:distances({ 12, 12 }, options), land:flow({ 12, 12 }, options)
  land:solid { tiles = { [2] = "slope_up" } }
  for i = 1, 20 do steer.flow(world.spawn { x = 3010 + i, y = 20 }, state.flow, 41, { separation = 4.3, stay = true }) end
  world.spawn { x = 3100, y = -20, vx = 9, vy = 50, body = { radius = 4 } }
end)
