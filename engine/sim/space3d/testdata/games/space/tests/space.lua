local function put(node) return space.set(world.spawn {}, node) end

local function near(got, want)
  for i, number in ipairs(want) do expect.near(got[i], number, 1e-5, "number " .. i) end
end

local function edit(source) play.edit("main.lua", asset.text("main.lua") .. source) end

test("a child takes its parent's place, turn and scale, and goes with it even after a load", function()
  state.parent = put { x = 10, yaw = 90, scale = 2 }
  state.child = put { parent = state.parent, z = -1, pitch = -90 }
  state.leaf = put { parent = state.child, z = -1 }
  state.freed = put { parent = state.child }
  space.set(state.freed, { parent = false })
  near({ space.position(state.leaf) }, { 12, 2, 0 })
  expect.fails(function() space.set(state.parent, { parent = state.leaf }) end, "circle")
  play.load(play.save())
  state.parent:destroy()
  expect.equal({ state.child:alive(), state.leaf:alive(), state.freed:alive() }, { false, false, true })
end)

test("velocity and spin move a node, at the world's speed", function()
  local e = put { vx = 1, vy = 2, spin = 45 }
  world.speed = 2
  play.step(60)
  local node = space.get(e)
  near({ node.x, node.y, node.yaw }, { 2, 4, 90 })
end)

test("rays and spheres find the first surface, and pass what blocks only movers", function()
  local cube = put { model = "cube", x = 5, scale = 2, blocks = "all" }
  put { model = "cube", x = 2, blocks = "movers" }
  local hit = space.ray(0, 0.6, 0, 10, 0.6, 0)
  expect.equal(hit.entity, cube)
  near({ hit.x, hit.nx, hit.distance }, { 4, -1, 4 })
  expect.near(space.ray(0, 0.6, 0, 10, 0.6, 0, { radius = 0.5 }).distance, 3.5)
  expect.near(space.ray(0, 0.6, 0, 10, 0.6, 0, { movers = true }).distance, 1.5)
  expect.near(space.nearest(4.25, 1, 0, 1).distance, -0.25)
  cube:destroy()
  expect.falsy(space.ray(0, 0.6, 0, 10, 0.6, 0))
end)

test("a mover runs off a ledge, falls and lands", function()
  local ledge = put { model = "cube", scale = 3, blocks = "all" }
  local e = put { y = 3, vx = 3, mover = {} }
  play.step()
  expect.equal(space.ground(e), ledge)
  play.wait(function() return not space.ground(e) end, 60)
  expect.between(play.wait(function() return space.ground(e) end), 20, 36)
  expect.near(space.get(e).y, 0, 0.002)
end)

test("a fast mover does not pass through a thin wall", function()
  put { model = "cross", x = 20, yaw = 60, blocks = "all" }
  local e = put { z = -0.9, vx = 5000, mover = {} }
  play.step(3)
  expect.between(space.get(e).x, 17, 20)
end)

test("points map to the screen, unless they are behind the camera", function()
  near({ space.to_screen(0, 1, 0) }, { 640, 360, 6 })
  near({ space.to_screen(0, 1 + 6 * math.tan(math.rad(27.5)), 0) }, { 640, 0 })
  expect.truthy(space.to_screen(1, 1, 0) > 640)
  expect.falsy(space.to_screen(0, 1, 7))
end)

test("a refused call changes nothing, and says why", function()
  expect.fails(function() space.set(state.cross, { x = 3, model = "cub" }) end, '"cube"')
  expect.fails(function() space.set(state.cross, { x = 3, mover = { step_height = 1 } }) end, "step_height must be from 0 to 0.3")
  expect.fails(function() orbit.follow(world.spawn {}) end, "an entity that space.set has placed")
  expect.equal(space.get(state.cross).x, 0)
end)

test("faulty models are refused", function()
  for source, reason in pairs {
    ['define("model", "a", { parts = { {}, { w = 0 } } })'] = "parts[2].w must be",
    ['define("model", "a", { parts = { { model = "a" } } })'] = "a holds a",
    ['define("model", "a", { parts = { { model = "cube", w = 2 } } })'] = "left out of a part that has a model",
    ['define("model", "a", { parts = { { file = "gone.glb" } } })'] = "gone.glb",
    ['for i = 1, 30 do local m = { model = i > 1 and "m" .. i - 1 or "cube" } define("model", "m" .. i, { parts = { m, m } }) end'] = "triangles",
  } do
    expect.fails(function() edit(source) end, reason)
  end
end)

test("an edit to a glTF file changes what blocks, and one that is cut short changes nothing", function()
  local file = [[{"asset":{"version":"2.0"},"nodes":[{"mesh":0,"translation":[0,0,%d]}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
    "accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":3}],"bufferViews":[{"buffer":0,"byteLength":36}],
    "buffers":[{"byteLength":36,"uri":"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}]]
  local function depth() return space.ray(0.2, 0.2, 9, 0.2, 0.2, -9).z end
  play.edit("sail.gltf", file:format(2))
  edit('define("model", "sail", { parts = { { file = "sail.gltf" } } })')
  put { model = "sail", blocks = "all" }
  expect.near(depth(), 2)
  play.edit("sail.gltf", file:format(4))
  expect.near(depth(), 4)
  expect.fails(function() play.edit("sail.gltf", file:format(6):sub(1, 200)) end, "cut short")
  expect.near(depth(), 4)
end)
