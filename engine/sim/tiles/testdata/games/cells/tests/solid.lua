local function level(text, options)
  physics.gravity_y = 900
  state.map = grid.from_text(text)
  state.cells = state.map:solid(options)
  return state.map
end

local function floor(options) return level(("."):rep(40) .. "\n" .. ("#"):rep(40), options) end

local function walker(x, y)
  state.hero = world.spawn { x = x, y = y, body = { type = "kinematic", w = 10, h = 14 } }
  mover.add(state.hero, { step_height = 2 })
  return state.hero
end

test("boxes and balls slide over the seams at full speed", function()
  floor { friction = 0 }
  local box = world.spawn { x = 20, y = 11.1, vx = 300, body = { w = 10, h = 10, category = "box", collides = { "" } } }
  local ball = world.spawn { x = 20, y = 11.1, vx = 300, body = { radius = 5, fast = true, category = "ball" } }
  play.step(90)
  for _, e in ipairs { box, ball } do
    expect.near(e.x, 470, 0.01)
    expect.near(e.y, 11, 0.3)
  end
end)

test("a contact, a touch and a hit name the cell", function()
  floor()
  local ball = world.spawn { x = 56, y = 0, body = { radius = 4 } }
  play.step(30)
  local heard = play.events("contact")
  expect.equal({ #heard, heard[2][1], heard[2][2], heard[2][10], heard[2][11] }, { 2, ball, state.cells, 3, 1 })
  expect.equal({ physics.contact_points(ball)[1].cell_x, ball:touching()[1] }, { 3, state.cells })
  ball:destroy()
  local hit = physics.ray(0, 0, 192, 32)
  expect.equal({ hit.entity, hit.cell_y, hit.nx, hit.ny }, { state.cells, 1, 0, -1 })
  expect.near(hit.x, 96)
  expect.equal(physics.at_point(100, 20), { state.cells })
  expect.near(physics.nearest(300, -50, 100).distance, 66)
  expect.equal(#physics.ray_all(-10, 20, 700, 20), 1)
  expect.falsy(physics.ray(0, 0, 192, 32, { categories = { "other" } }))
end)

test("it follows edits, and wakes what sleeps on them", function()
  local map = floor()
  physics.sleep_after = 0.2
  local falls, rises = world.spawn { x = 56, y = 11, body = { w = 10, h = 10 } }, world.spawn { x = 120, y = 11, body = { w = 10, h = 10 } }
  play.step(60)
  expect.truthy(physics.asleep(falls) and physics.asleep(rises))
  map:set(3, 1, 0):set(7, 0, 1)
  play.step(60)
  expect.truthy(falls.y > 100)
  expect.falsy(physics.at_point(rises.x, rises.y, { ignore = rises })[1])
  state.cells:destroy()
  expect.falsy(physics.ray(300, 0, 300, 100))
end)

test("a fast body does not pass through", function()
  floor()
  local shot = world.spawn { x = 100, y = -500, vy = 20000, body = { radius = 2, fast = true } }
  play.step(10)
  expect.near(shot.y, 14, 1.1)
end)

test("a mover walks up and down slopes without leaving the ground", function()
  level("....2##3....\n...2####3...\n############", { tiles = { [2] = "slope_up", [3] = "slope_down" } })
  local hero, highest = walker(10, 25), 99
  play.step(5)
  for _ = 1, 84 do
    hero.vx = 120
    play.step()
    expect.truthy(mover.ground(hero))
    highest = math.min(highest, hero.y)
  end
  expect.near(highest, -7, 0.1)
  expect.near(hero.x, 178, 0.1)
  expect.equal({ select(4, mover.ground(hero)) }, { 10, 2 })
end)

test("a mover jumps up through a one-way cell, lands on it, and drops through", function()
  level("222\n...\n...\n###", { tiles = { [2] = "one_way" } })
  local hero = walker(24, 41)
  hero.vy = -330
  play.step(50)
  expect.near(hero.y, -7, 0.1)
  play.load(play.save())
  expect.truthy(mover.drop(state.hero))
  play.step(40)
  expect.near(state.hero.y, 41, 0.1)
end)

test("a pile on cells that change goes on exactly after a load", function()
  level(("#........#\n"):rep(6) .. "#2......3#\n##########\n##########", { tiles = { [2] = "slope_down", [3] = { points = { 1, 0, 1, 1, 0, 1, 0.7, 0.7 }, bounce = 1 } } })
  for i = 1, 24 do world.spawn { x = 20 + i * 5, y = i % 4 * 20, vx = 9 * i, body = { radius = i % 2 == 0 and 5 or nil, w = i % 2 == 1 and 9 or nil, h = 9, fast = i % 5 == 0 } } end
  walker(80, 0)
  after(1.2, function() state.map:fill(0, 3, 7, 4, 1) end)
  play.step(50)
  local save = play.save()
  play.step(70)
  local hash = play.hash()
  play.load(save)
  play.step(70)
  expect.equal(play.hash(), hash)
end)

test("a map's layer is solid as it is edited", function()
  local cells = tilemap.solid("level.tmx", "ground", { tiles = { ramp = "slope_up" } })
  local function height(x) return math.floor(physics.ray(x, -10, x, 100).y * 1e6 + 0.5) / 1e6 end
  expect.equal({ height(8), height(36), physics.ray(36, 0, 36, 99).entity }, { 32, 28, cells })
  tilemap.set("level.tmx", "ground", 2, 1, { id = 1, flip_x = true })
  tilemap.set("level.tmx", "ground", 0, 0, 0)
  expect.equal({ height(8), height(36) }, { 0, 20 })
  expect.equal(tilemap.grid("level.tmx", "ground", { ramp = 2 }):to_text(), "#...\n..2.\n####")
  tilemap.revert("level.tmx")
  expect.equal(height(8), 32)
  expect.fails(function() tilemap.set("level.tmx", "ground", 4, 0) end, "the cell 4, 0 is outside")
  expect.fails(function() tilemap.set("level.tmx", "ground", 0, 0, 99) end, 'the tileset "rock" has no tile 99')
end)

test("edits to a map last through a save, and through a change to its file", function()
  tilemap.set("level.tmx", "ground", 0, 0, 1)
  tilemap.set("level.tmx", "ground", 1, 2)
  play.load(play.save())
  play.edit("level.tmx", [[<map width="5" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="new" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
    <tileset firstgid="9" name="rock" tilewidth="16" tileheight="16"><image source="tiles.png"/><tile id="1" type="ramp"/></tileset>
    <group name="world"><layer name="ground"><data encoding="csv">0,0,0,0,1, 0,0,0,0,0, 9,9,9,9,9</data></layer></group></map>]])
  tilemap.set("level.tmx", "ground", 4, 1, 0)
  expect.equal(tilemap.grid("level.tmx", "ground", { ramp = 2 }):to_text(), "2...#\n....#\n#.###")
  expect.equal({ tilemap.get("level.tmx", "ground", 0, 0).tileset, tilemap.tile("level.tmx", "ground", 1, 1).class }, { "rock", "ramp" })
  expect.equal(#tilemap.runs("level.tmx", "ground"), 5)
  game.restart()
  play.step()
  expect.falsy(tilemap.get("level.tmx", "ground", 0, 0))
end)

test("rays meet cells exactly where they meet a body for each cell", function()
  local chance = random.new(3)
  local map = grid.new(12, 12):place({ x = -30, y = 7, w = 10, h = 14 }):scatter(1, 0.15, chance):scatter(2, 0.1, chance)
  map:solid { category = "cells", tiles = { [2] = "slope_up" } }
  for value, points in ipairs { { -5, -7, 5, -7, 5, 7, -5, 7 }, { 5, -7, 5, 7, -5, 7 } } do
    local at = map:centers(map:find(value))
    for i = 1, #at, 2 do world.spawn { x = at[i], y = at[i + 1], body = { type = "static", points = points, category = "bodies" } } end
  end
  local hits = 0
  for i = 1, 300 do
    local x1, y1, x2, y2 = chance:number(-60, 120), chance:number(-20, 200), chance:number(-60, 120), chance:number(-20, 200)
    local function cast(category) return physics.ray(x1, y1, x2, y2, { categories = { category }, radius = i % 2 * 3 }) or { distance = -1 } end
    local hit = cast("cells")
    expect.near(hit.distance, cast("bodies").distance, 1e-6)
    hits = hits + (hit.cell_x and map:get(hit.cell_x, hit.cell_y) > 0 and 1 or 0)
  end
  expect.between(hits, 150, 290)
end)
