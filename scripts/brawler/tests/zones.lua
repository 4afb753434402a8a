local set = require("tests.support.set")

local function longest_camera_move(ticks)
  local longest = 0
  for _ = 1, ticks do
    local x = camera.x
    play.step()
    longest = math.max(longest, math.abs(camera.x - x))
  end
  return longest
end

test("the camera has a dead zone and smoothing, both tunable, and stops at the stage's ends", function()
  expect.equal({ camera.view() }, { 0, 48, 1280, 720 })
  set.put(1290, 576)
  expect.between(camera.x, 700, 1000)
  play.step(200)
  expect.near(camera.x, 1290 + tune.camera.lead - tune.camera.dead_w / 2, 0.01)
  local x = camera.x
  set.put(1260, 576)
  expect.near(camera.x, x, 0.01)
  play.set("camera.dead_w", 0)
  play.set("camera.smoothing", 0)
  play.step()
  expect.equal(camera.x, 1260 + tune.camera.lead)
  set.put(3100)
  expect.equal(camera.x, 2560)
end)

test("the camera eases into a zone, centres it, and eases out", function()
  set.invulnerable()
  play.hold("right")
  play.wait(function() return state.zones[1].status == "locked" end)
  expect.between(longest_camera_move(200), 1, 10)
  expect.near(camera.x, 768, 0.01)
  expect.equal(camera.zoom, 1.5)
  require("lib.action.waves").dismiss(state.zones[1].waves)
  play.release()
  expect.between(longest_camera_move(200), 1, 16)
  expect.truthy(camera.x > 1000 and camera.zoom == 1)
end)

test("a range at the end of the stage is kept within the bounds", function()
  set.enter(3)
  play.step(120)
  expect.near(camera.x, 3200 - 640 / camera.zoom, 0.5)
end)

test("three zones, each with its parts and room to stand", function()
  local ids = {}
  for i, zone in ipairs(state.zones) do
    local plan, room = zone.plan, zone.plan.room
    ids[i] = zone.id
    expect.between(room.w, 480, 720)
    expect.truthy(plan.trigger.x > room.x and plan.trigger.w > 0 and plan.camera.w >= room.w and #plan.spawns > 2)
    expect.equal(plan.exit, "right")
    for x = plan.entrance.x, room.x + room.w - 1, 16 do
      expect.near(physics.ray(x, plan.entrance.y - 10, x, 900, { tag = "ground" }).y, plan.entrance.y)
    end
  end
  expect.equal(ids, { "zone_01_intro", "zone_02_platform", "zone_03_exit" })
  expect.equal(play.warnings(), {})
end)

test("the trigger closes the gates and brings the waves, one after another", function()
  set.put(state.zones[1].plan.trigger.x - 20)
  expect.equal({ state.zones[1].status, world.count("gate") }, { "waiting", 0 })
  local zone = set.enter(1)
  expect.equal({ zone.status, world.count("gate"), world.count("enemy") }, { "locked", 2, 2 })
  play.step(30)
  expect.near(world.first("gate").scale_y, 1)
  expect.equal(zone.waves.number, 1)
  set.defeat_wave()
  play.step(60)
  expect.equal({ zone.status, zone.waves.number }, { "locked", 2 })
  expect.contains(play.texts(), "Wave 2 of 2")
end)

test("a zone cannot be jumped over, or left by any jump", { set = { ["jump.height"] = 320, ["run.speed"] = 600 } }, function()
  set.invulnerable()
  local hero = set.put(440, -1500)
  for _, way in ipairs { "right", "left" } do
    play.hold(way)
    for _ = 1, 4 do
      play.hold("jump")
      play.step(70)
      play.release("jump")
      play.step()
    end
    expect.equal(state.zones[1].status, "locked")
    expect.near(hero.x, way == "right" and 1088 - 16 or 448 + 16, 0.05)
    play.release()
  end
end)

test("the last wave's end opens the zone, shows the arrow, and it stays cleared", function()
  local zone = set.clear(1)
  expect.equal({ world.count("gate"), world.count("zone_wall"), world.first("arrow").frame }, { 0, 0, 0 })
  set.put(400)
  play.reload()
  play.hold("right")
  play.wait(function() return state.hero.x > 1200 end)
  expect.equal({ state.zones[1].status, #play.events("zone_locked"), world.count("enemy") }, { "cleared", 1, 0 })
  expect.equal(zone.id, "zone_01_intro")
end)

test("the arrow points the way of the zone's exit", function()
  set.edit_map('value="right"', 'value="left"')
  set.clear(1)
  expect.truthy(world.first("arrow").frame == 1 and world.first("arrow").x < 640)
end)

test("zone_cleared is a rule, which an edit changes in mid-fight", function()
  set.enter(1)
  play.edit("main.lua", asset.text("main.lua") .. 'wrap("zone_cleared", function() return true end)')
  play.step()
  expect.equal({ state.zones[1].status, world.count("enemy") }, { "cleared", 0 })
end)

test("an enemy thrown outside is put back, and one out of reach is brought to the player", function()
  set.invulnerable()
  set.enter(1)
  local thrown, stranded = unpack(world.all("enemy"))
  world.spawn { x = 1000, y = 200, body = { type = "static", w = 400, h = 20 } }
  thrown.x, stranded.x, stranded.y, stranded.speed = 2000, 1000, 180, 0
  play.step()
  expect.between(thrown.x, 448, 1088)
  play.wait(function() return #play.events("enemy_recalled") > 0 end, (tune.zone.patience + 1) * 60)
  expect.equal(play.events("enemy_recalled")[1][1], stranded)
  expect.near(stranded.x, state.hero.x, 1)
end)

test("an enemy that falls off the map or is destroyed does not hold the zone shut", function()
  local zone = set.enter(1)
  local fallen, removed = unpack(world.all("enemy"))
  fallen.y = 900
  removed:destroy()
  play.wait(function() return zone.waves.number == 2 end, 120)
  expect.truthy(fallen.dead)
end)

-- Random input, from the start and from each zone, with enemies that hit and a hero who dies and retries.
for seed = 1, 8 do
  test("the camera stays in the stage, and the hero in a locked zone and above the ground, on seed " .. seed, { seed = seed }, function()
    local zones, hero, locked_ticks = require("lib.action.zones"), state.hero, 0
    local start = state.zones[seed % 4]
    if start then set.put(start.plan.trigger.x, start.plan.entrance.y) else set.put(1290, 576) end
    local actions = { "left", "right", "right", "jump", "attack", "down", "ui_accept" }
    for _ = 1, 250 do
      local action = actions[math.random(#actions)]
      if math.random() < (action == "left" and 0.35 or 0.6) then play.hold(action) else play.release(action) end
      local ticks = math.random(12)
      play.wait(function()
        local x, y, w, h = camera.view()
        expect.truthy(math.min(x, y, 3200 - x - w, 768 - y - h) > -1e-9, "the view, but for rounding in mid-zoom")
        local zone = zones.locked()
        if zone then
          locked_ticks = locked_ticks + 1
          expect.between(hero.x, zone.plan.room.x + 15.9, zone.plan.room.x + zone.plan.room.w - 15.9)
        end
        local over = physics.ray(hero.x, 480, hero.x, 5000, { tag = "ground" })
        expect.truthy(not over or hero.y <= over.y + 0.05, "above the ground")
        ticks = ticks - 1
        return ticks < 0
      end)
    end
    expect.truthy(locked_ticks > 0 or not start)
  end)
end
