local function floor_at(x, from)
  local hit = physics.ray(x, from or 0, x, 100)
  return hit and math.floor(hit.y * 1000 + 0.5) / 1000
end

for _, map in ipairs { "shapes.tmx", "shapes.tmj" } do
  test(map .. ": collision shapes make solid cells, flipped with their tiles", function()
    tilemap.solid(map, "ground")
    expect.equal({ floor_at(8), floor_at(20), floor_at(36), floor_at(66) }, { 16, 28, 20, 20 })
    expect.equal(physics.ray(0, -20, 200, -20).x, 68, "a shape may lie far outside its cell")
  end)

  test(map .. ": a tile object has its tile's shapes, scaled and flipped", function()
    local ramp = tilemap.read(map).layers[2].objects[1]
    expect.equal(ramp.collision[1].points, { 132, 50, 100, 18, 100, 50 })
    world.spawn { body = { type = "static", shape = "polygon", points = ramp.collision[1].pieces[1] } }
    expect.equal(floor_at(110), 28)
    expect.equal(tilemap.get(map, "ground", 1, 1).collision[1].points, { 16, 32, 32, 16, 32, 32 })
  end)

  test(map .. ": classes take their defaults from the project file", function()
    local read = tilemap.read(map)
    local objects = read.layers[2].objects
    expect.equal(read.properties, { seed = 1700000000, tune = "music/a.ogg" })
    expect.equal(objects[1].properties, { grip = 0.5 })
    expect.equal(objects[2].properties, { gold = 5, sound = "sounds/open.wav", lock = { pins = 4, glow = "#0000ff" } })
    expect.equal(objects[3].properties, { gold = 9, sound = "sounds/open.wav", lock = { pins = 4, glow = "#ff000080" } })
  end)
end

test("a rule wins over a tile's shapes, and only_listed keeps the tiles that have some", function()
  local cells = tilemap.solid("shapes.tmx", "ground", { only_listed = true })
  expect.equal({ floor_at(8) or "open", floor_at(20) }, { "open", 28 })
  cells:destroy()
  play.step()
  tilemap.solid("shapes.tmx", "ground", { tiles = { Ramp = "full" } })
  expect.equal(floor_at(20), 16)
end)

test("a line with one_way lets a body up, and holds it", function()
  tilemap.solid("shapes.tmx", "ground")
  physics.gravity_y = 600
  local ball = world.spawn { x = 72, y = 40, vy = -200, shape = "circle", radius = 3, body = {} }
  play.step(90)
  expect.near(ball.y, 17, 0.6)
end)

test("a saved project file changes the defaults, and a half-saved one is refused", function()
  local stamp = tilemap.stamp("shapes.tmx")
  tilemap.show("shapes.tmx")
  play.edit("game.tiled-project", [[{ "propertyTypes": [{ "name": "Chest", "type": "class", "members": [
    { "name": "inner", "type": "class", "propertyType": "Chest", "value": {} },
    { "name": "keys", "type": "list", "value": [{ "type": "int", "value": 2 }, { "type": "file", "value": "" }] }] }] }]])
  expect.truthy(tilemap.stamp("shapes.tmx") ~= stamp)
  expect.fails(function() play.edit("game.tiled-project", '{\n"propertyTypes": [') end, "game.tiled-project:2: the file is cut short")
  expect.equal(tilemap.read("shapes.tmx").layers[2].objects[2].properties, { inner = {}, keys = { 2, false } })
end)

local function open(attributes, layers)
  play.edit("shapes.tmx", ([[<map %s width="4" height="4" tilewidth="32" tileheight="16">
    <tileset firstgid="1" name="rock" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>%s</map>]]):format(attributes, layers))
  return "shapes.tmx"
end

local FULL = '<layer name="ground"><data encoding="csv">' .. ("1,"):rep(15) .. "1</data></layer>"

for attributes, want in pairs {
  ['orientation="isometric"'] = { center = { 48, 32 }, size = { 128, 64 }, sides = 4 },
  ['orientation="staggered" staggeraxis="y" staggerindex="odd"'] = { center = { 48, 24 }, size = { 144, 40 }, sides = 4 },
  ['orientation="staggered" staggeraxis="x" staggerindex="even"'] = { center = { 32, 40 }, size = { 80, 72 }, sides = 4 },
  ['orientation="hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="even"'] = { center = { 64, 32 }, size = { 144, 52 }, sides = 6 },
  ['orientation="hexagonal" hexsidelength="16" staggeraxis="x" staggerindex="odd"'] = { center = { 40, 48 }, size = { 104, 72 }, sides = 6 },
} do
  test("cells and places convert, and agree with the physics: " .. attributes, function()
    local map = open(attributes, FULL)
    expect.equal({ tilemap.center(map, "ground", 1, 2) }, want.center)
    expect.equal({ tilemap.read(map).w, tilemap.read(map).h }, want.size)
    expect.equal(#tilemap.neighbors(map, "ground", 1, 2), 2 * want.sides)
    expect.fails(function() tilemap.runs(map, "ground") end, "are not rectangles")
    tilemap.solid(map, "ground")
    local chance = random.new(1)
    for _ = 1, 200 do
      local x, y = chance:number(-20, 160), chance:number(-20, 90)
      local column, row = tilemap.cell(map, "ground", x, y)
      local inside = column >= 0 and column < 4 and row >= 0 and row < 4
      local hit = physics.nearest(x, y, 0.001)
      expect.equal(hit and { hit.cell_x, hit.cell_y } or false, inside and { column, row })
    end
  end)
end

test("an isometric map slants its objects", function()
  local map = open('orientation="isometric"', '<objectgroup><object x="16" y="0" width="16" height="16"/></objectgroup>')
  expect.equal(tilemap.read(map).layers[1].objects[1].points, { 80, 8, 96, 16, 80, 24, 64, 16 })
end)

test("an infinite map has cells left of and above 0, in all its layers", function()
  local map = open('infinite="1"', [[<layer name="empty"><data encoding="csv"/></layer><layer name="ground"><data encoding="csv">
    <chunk x="-2" y="-1" width="2" height="1">1,0</chunk><chunk x="2" y="0" width="2" height="1">0,2</chunk></data></layer>]])
  local read = tilemap.read(map)
  expect.equal({ read.x, read.y, read.w, read.h, read.layers[1].first_column, read.layers[1].columns }, { -64, -16, 192, 32, -2, 6 })
  expect.equal(tilemap.grid(map, "ground"):to_text(), "#.....\n.....#")
  tilemap.set(map, "empty", -1, -1, 1)
  tilemap.solid(map, "empty")
  expect.equal({ floor_at(-10, -99), tilemap.surfaces(map, "ground", -60)[1] }, { -16, -16 })
end)

test("a capsule has round ends", function()
  local map = open("", '<objectgroup><object x="0" y="0" width="40" height="10"><capsule/></object></objectgroup>')
  world.spawn { body = { type = "static", shape = "polygon", points = tilemap.read(map).layers[1].objects[1].pieces[1] } }
  expect.equal(floor_at(6, -9), 0)
  expect.near(floor_at(1, -9), 2, 0.1)
end)
