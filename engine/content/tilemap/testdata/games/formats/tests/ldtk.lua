local YARD, CAVE = "world.ldtk#Yard", "world.ldtk#Cave"

local function cave(values)
  return ([[{ "layerInstances": [{ "__identifier": "Walls", "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 16,
    "__cWid": 2, "__cHei": 1, "intGridCsv": [%s] }] }]]):format(values)
end

test("a project lists its levels", function()
  local yard, other = unpack(tilemap.levels("world.ldtk"))
  expect.equal({ yard.path, yard.x, yard.properties.music, other.path, other.x, other.w }, { YARD, 0, "music/a.ogg", CAVE, 48, 32 })
  expect.equal(yard.neighbors, { { name = "Cave", path = CAVE, side = "e" } })
  expect.fails(function() tilemap.read("world.ldtk#Cav") end, "Cave")
  expect.fails(function() tilemap.read("world/Cave.ldtkl") end, CAVE)
  expect.fails(function() tilemap.levels("shapes.tmx") end, "only an LDtk project")
end)

test("entities are objects, with their fields", function()
  local level = tilemap.read(YARD)
  local door = level.layers[3].objects[1]
  expect.equal({ level.w, level.tile_w, level.background, level.layers[1].name, level.layers[1].parallax_x }, { 48, 16, "#102030", "Hills", 0.5 })
  expect.equal({ door.class, door.iid, door.tags, door.x, door.y, door.pivot_x, door.pivot_y }, { "Door", "door-iid", { "exit" }, 22, 4, 26, 16 })
  expect.equal(door.tile, { image = "tiles.png", x = 16, y = 0, w = 16, h = 16 })
  expect.equal(door.properties, {
    hp = 3, code = "007", glow = "#ff8000", loot = { "Key", false, "Gem" },
    patrol = { { column = 2, row = 1, x = 42, y = 24 } }, to = { iid = "other-iid", path = CAVE },
  })
end)

test("a cell of a tile layer holds the top of its stack", function()
  local tile = tilemap.get(YARD, "Hills", 1, 0)
  expect.equal({ tile.id, tile.class, tile.flip_y, tile.properties }, { 1, "Ramp", true, { Ramp = true, data = "steep" } })
end)

test("an IntGrid is a grid and solid cells, by value or by name", function()
  expect.equal(tilemap.grid(YARD, "Walls"):to_text(), "...\n#3#")
  tilemap.solid(YARD, "Walls", { tiles = { water = false } })
  expect.equal({ physics.ray(8, 0, 8, 99).y, physics.ray(24, 0, 24, 99) or "open" }, { 16, "open" })
  tilemap.set(YARD, "Walls", 1, 0, 1)
  tilemap.set("world.ldtk", "Walls", 0, 1, 0)
  play.load(play.save())
  expect.equal(tilemap.grid("world.ldtk#yard-iid", "Walls"):to_text(), ".#.\n.3#")
  expect.equal(physics.ray(24, -9, 24, 99).y, 0)
end)

test("a level's own file reloads, and a bad one changes nothing", function()
  tilemap.solid(CAVE, "Walls")
  local stamp, other = tilemap.stamp(CAVE), tilemap.stamp(YARD)
  play.edit("world/Cave.ldtkl", cave("0, 1"))
  expect.equal({ tilemap.stamp(CAVE) == stamp, tilemap.stamp(YARD) }, { false, other })
  for message, broken in pairs {
    ["Cave.ldtkl:2: the file is cut short"] = cave("0, 1"):sub(1, -9), ["Cave.ldtkl:1: the file is empty"] = "",
    ["has 1 values, and not the 2x1"] = cave("0"), ["has the value 2 at column 1"] = cave("0, 2"), ["Cave.ldtkl:2: cannot be this string"] = cave('0, "a"'),
    ["limits.map_tiles"] = cave("0"):gsub('Wid": 2', 'Wid": 1e9'),
  } do
    expect.fails(function() play.edit("world/Cave.ldtkl", broken) end, message)
    expect.equal(physics.ray(-9, 8, 99, 8).x, 16)
  end
end)

test("edits last when their level is renamed, and do not stop it being deleted", function()
  local function project(level) return (([[{ "defs": { "layers": [{ "uid": 2, "intGridValues": [{ "value": 1 }, { "value": 3 }] }] },
    "levels": [{ LEVEL, "pxWid": 32, "pxHei": 16, "externalRelPath": "world/Cave.ldtkl" }] }]]):gsub("LEVEL", level)) end
  tilemap.set(YARD, "Walls", 0, 0, 1)
  tilemap.set(CAVE, "Walls", 1, 0, 1)
  play.edit("world.ldtk", project('"identifier": "Grotto", "iid": "cave-iid"'))
  expect.equal(tilemap.grid("world.ldtk#Grotto", "Walls"):to_text(), "3#")
end)
