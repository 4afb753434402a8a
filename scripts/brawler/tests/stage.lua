local set = require("tests.support.set")

local function ground_y(x)
  local hit = physics.ray(x, 500, x, 900, { tag = "ground" })
  return hit and hit.y
end

test("3200 px of mostly flat street, with changes of height, a gap to jump and narrow ledges", function()
  expect.equal({ game.width, game.height, tilemap.read(tune.stage).w }, { 1280, 720, 3200 })
  expect.truthy(world.count("ground") >= 5)
  local stretches = {}
  for x = 2, 3200, 4 do
    local y, last = ground_y(x) or "gap", stretches[#stretches]
    if last and last.y == y then last.w = last.w + 4 else stretches[#stretches + 1] = { y = y, w = 4 } end
  end
  local outline = {}
  for _, s in ipairs(stretches) do
    if s.w > 4 then outline[#outline + 1] = s.y .. ":" .. s.w end
  end
  expect.equal(table.concat(outline, " "), "640:1120 576:96 gap:288 576:640 gap:64 576:32 gap:64 608:32 gap:64 640:672")
end)

test("saving the map moves the spawn, the bounds and the ground, and keeps the run", function()
  set.put(250)
  play.press("attack")
  play.step(20)
  play.press("attack")
  play.step(30)
  expect.equal(world.count("crate"), 3)
  local hero_id, x = state.hero.id, state.hero.x
  set.edit_map('name="street" x="0" y="640"', 'name="street" x="0" y="630"', 'type="player_spawn" x="128"', 'type="player_spawn" x="60"',
    'type="camera_bounds" x="0" y="0" width="3200" height="768"', 'type="camera_bounds" x="0" y="0" width="3200" height="730"')
  play.step(3)
  expect.equal({ state.hero.id, state.hero.x, state.stage.spawn.x, world.count("crate") }, { hero_id, x, 60, 3 })
  expect.near(state.hero.y, 630, 0.02)
  expect.equal(select(2, camera.view()), 10)
end)

test("a zone moved in Tiled is fought where it now is, even if it was cleared", function()
  set.clear(1)
  set.put(100)
  play.wait(function() return world.count("enemy") == 0 end)
  set.edit_map('name="zone_01_intro" color', 'name="zone_01_intro" offsetx="-300" color')
  play.hold("right")
  play.wait(function() return world.first("enemy") end)
  expect.equal({ state.zones[1].status, state.zones[1].plan.room.x }, { "locked", 148 })
  for _, e in ipairs(world.all("enemy")) do expect.between(e.x, 148, 788) end
  expect.equal(play.warnings(), {})
end)

test("a zone's rectangle moved without its parts still works, with a warning", function()
  set.edit_map('type="battle_zone" x="448"', 'type="battle_zone" x="180"')
  play.hold("right")
  play.wait(function() return world.first("enemy") end)
  for _, e in ipairs(world.all("enemy")) do expect.between(e.x, 180, 820) end
  expect.contains(play.warnings()[1], "the zone_trigger is not with zone_01_intro")
end)

test("an edit elsewhere leaves a fight going, and moving its zone ends it", function()
  set.enter(1)
  local first = world.first("enemy").id
  set.edit_map('name="dock" x="2528"', 'name="dock" x="2530"')
  expect.equal({ state.zones[1].status, world.first("enemy").id }, { "locked", first })
  set.edit_map('name="zone_01_intro" color', 'name="zone_01_intro" offsetx="200" color')
  expect.equal({ state.zones[1].status, world.count("enemy"), world.count("zone_wall") }, { "waiting", 0, 0 })
end)

test("a save from before an edit goes on in the edited stage", function()
  local save = play.save()
  set.edit_map('name="street" x="0" y="640"', 'name="street" x="0" y="630"')
  play.load(save)
  play.step(3)
  expect.near(state.hero.y, 630, 0.02)
end)

for message, change in pairs {
  ["cut short"] = { "</map>", "" },
  ["oblique maps are not supported"] = { '"orthogonal"', '"oblique"' },
  ["kind of an enemy_spawn is pnuk; choose boss, bruiser, punk"] = { '"punk"', '"pnuk"' },
  ["needs one object of the class player_spawn"] = { '"player_spawn"', '"start"' },
  ["ground in a layer called level_collision"] = { '"level_collision"', '"collision"' },
  ["needs an object layer of its own"] = { '"zone_camera"', '"battle_zone"' },
  ["two battle zones called zone_01_intro"] = { 'name="zone_02_platform" type', 'name="zone_01_intro" type' },
  ['an exit of "left" or "right"'] = { 'value="right"', 'value="up"' },
  ["the property wave must be a number"] = { 'name="wave" type="int" value="1"', 'name="wave" value="first"' },
  ["exit must be a rectangle"] = { 'width="48" height="160"', "" },
} do
  test("the stage stays as it was when a map is refused: " .. message, function()
    set.enter(1)
    local before = play.hash()
    expect.fails(function() set.edit_map(unpack(change)) end, message)
    expect.equal(play.hash(), before)
  end)
end

test("the map's layers are at the nine depths, in order, and collision is never drawn", function()
  local ids = { "background_far", "background_mid", "level_collision", "level_visual", "props_back", "actors", "props_front", "effects", "ui" }
  local seen = {}
  for _, layer in ipairs(tilemap.read(tune.stage).layers) do
    local id = layer.groups[1] or layer.name
    if defs.layer[id] and seen[#seen] ~= id then seen[#seen + 1] = id end
  end
  expect.equal(seen, { unpack(ids, 1, 8) })
  for i, id in ipairs(ids) do
    expect.equal({ defs.layer[id].order, defs.layer[id].hidden }, { i, id == "level_collision" }, id)
  end
  expect.equal(state.hero.layer, "actors")
end)

test("a grey box of colour blocks is played to its end", { bot = true, set = { stage = "stage/grey_box.tmx" } }, function()
  expect.equal({ world.first("crate").shape, world.first("crate").color }, { "rect", "#b9773f" })
  expect.equal(require("ground_check").problems(tune.stage), {})
  play.wait(function() return game.outcome end, 5000)
  expect.equal({ game.outcome, state.zones[1].status, play.warnings() }, { "won", "cleared", {} })
end)

test("a missing image is named in a warning, and the game goes on", function()
  play.edit("stage/stage_01/props/lamp.png", nil)
  play.step(2)
  expect.contains(play.warnings()[1], '"stage/stage_01/props/lamp.png" is missing')
end)

test("collision may be a tile layer", function()
  set.edit_map('name="level_collision"', 'name="unused"', 'name="level_visual"', 'name="level_collision"')
  play.hold("right")
  play.step(60)
  expect.near(state.hero.y, 640, 0.02)
  expect.equal(state.hero.vx, tune.run.speed)
end)

test("the far and middle layers have their speeds, and the rest go with the camera", function()
  for _, layer in ipairs(tilemap.read(tune.stage).layers) do
    local range = ({ background_far = { 0.2, 0.35 }, background_mid = { 0.45, 0.65 } })[layer.name] or { 1, 1 }
    expect.between(layer.parallax_x, range[1], range[2], layer.name)
  end
end)

test("the ground may be 4 px from its art, and no more", function()
  local function problems() return require("ground_check").problems(tune.stage) end
  expect.equal(problems(), {})
  set.edit_map('name="dock" x="2528" y="640"', 'name="dock" x="2528" y="644"')
  expect.equal(problems(), {})
  set.edit_map('y="644"', 'y="645"', 'name="scaffold_left" type="one_way" x="1728" y="448" width="128"', 'x="1728" y="448" width="64"')
  local found = problems()
  expect.equal(#found, 2)
  expect.contains(found[1], "x = 1796 to 1852: visible ground at y = 448 has no collision ground")
  expect.contains(found[2], "x = 2532 to 3196: collision ground at y = 645 has no visible ground")
end)

test("frames, tiles and props", function()
  for _, def in pairs(defs.fighter) do expect.equal({ asset.size(def.look) }, { 128, 128 }) end
  expect.equal(tilemap.read(tune.stage).tile_w, 32)
  for class, at in pairs { flat = { 100, 650 }, left_edge = { 1640, 580 }, right_edge = { 1340, 580 }, platform = { 1770, 450 } } do
    expect.equal(tilemap.tile(tune.stage, "level_visual", unpack(at)).class, class)
  end
  expect.truthy(tilemap.tile(tune.stage, "walls", 100, 400))
  local kinds, count, animated = {}, 0, 0
  for _, o in ipairs(set.layer("street_furniture").objects) do
    if not kinds[o.properties.prop] then
      kinds[o.properties.prop], count, animated = true, count + 1, animated + (o.properties.animated and 1 or 0)
    end
  end
  expect.truthy(count >= 8 and animated >= 2 and kinds.exit and #set.layer("foreground").objects > 0)
  expect.truthy(light.ambient ~= "#ffffff" and light.radius(world.first("lamp")) > 0, "the lamps light the night")
end)

test("music, ambience, dust and sparks", function()
  expect.equal(play.music(), "stage/stage_01/audio/music.wav")
  play.forget()
  play.hold("right")
  play.step(24)
  play.release()
  expect.contains(play.bursts(), "dust")
  play.press("jump")
  play.step(50)
  expect.contains(play.bursts(), "thud")
  play.press("attack")
  play.step(420)
  expect.contains(play.bursts(), "spark")
  expect.equal({ play.loops()[1].path, play.loops()[2].path }, { "stage/stage_01/audio/ambience.wav", "sounds/waves.wav" })
end)

test("a crate breaks, and its snack heals", function()
  local hero = set.put(1240, 576)
  require("lib.combat.health").hurt(hero, 50)
  for _ = 1, 2 do
    play.press("attack")
    play.step(40)
  end
  expect.equal(#play.events("crate_broken"), 1)
  play.hold("right")
  play.wait(function() return hero.hp > 50 end, 20)
  expect.equal({ hero.hp, world.count("snack") }, { 80, 0 })
end)

test("the stage's assets are in its folders", function()
  for folder, file in pairs { background = "far.png", tiles = "street.png", props = "lamp.png", effects = "spark.png", audio = "music.wav" } do
    expect.contains(asset.list("stage/stage_01/" .. folder), "stage/stage_01/" .. folder .. "/" .. file)
  end
end)

test("the lift carries the hero, and the water hurts him and puts him back", function()
  set.put(1290, 576)
  play.step(6)
  local hero, lift = set.put(world.first("lift").x, 570), world.first("lift")
  play.step(10)
  local offset, from = hero.x - lift.x, hero.x
  play.step(80)
  expect.near(hero.x - lift.x, offset, 0.01)
  expect.truthy(hero.x > from + 40)
  play.hold("down")
  play.press("jump")
  play.wait(function() return #play.events("splashed") > 0 end)
  expect.equal({ hero.hp, hero.x }, { 90, 1290 })
end)
