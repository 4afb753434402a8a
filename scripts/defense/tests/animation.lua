local arena = require("tests.support.arena")

test("a clip plays its own row for each frame's duration", function()
  local figure, frames = world.spawn { clip = "ogre.attack" }, {}
  for _, ticks in ipairs { 8, 1, 31, 8 } do
    play.step(ticks)
    frames[#frames + 1] = figure.frame
  end
  expect.equal(frames, { 12, 13, 15, 16 })
end)

for _, speed in ipairs { 1, 2 } do
  for _, duration in ipairs { 0.001, 0.016, 1 / 60, 0.1, 0.37 } do
    test(("one hit for each swing, with frames of %.4f s at speed %d"):format(duration, speed), function()
      arena.amend(("patch('clip', 'warrior.attack', { duration = %.17g })"):format(duration))
      world.speed = speed
      local warrior, goblin = arena.put("warrior", 100, { blocks = 0 }), arena.dummy("goblin", 150)
      for swing = 1, 3 do
        play.wait(function() return arena.count("clip_finished", warrior) == swing end)
        expect.equal({ arena.count("attack_started", warrior), goblin.hp }, { swing, 1000 - 20 * swing })
      end
    end)
  end
end

test("the blow lands in the tick that shows the sword's frame", function()
  local warrior, goblin = arena.put("warrior", 100), arena.dummy("goblin", 150)
  play.wait(function() return warrior.frame == 15 or goblin.hp < 1000 end)
  expect.equal({ warrior.frame, goblin.hp }, { 15, 980 })
end)

test("editing a clip in mid-swing neither repeats nor loses the blow", function()
  local fresh = play.save()
  for ticks, position in pairs { [8] = 0, [18] = 5 } do
    arena.amend("")
    play.load(fresh)
    arena.put("warrior", 100, { cooldown = 9 })
    arena.dummy("goblin", 150)
    play.step(ticks)
    arena.amend(("patch('clip', 'warrior.attack', { events = { hit = %d } })"):format(position))
    play.step(60)
    expect.equal(world.first("enemy").hp, 980)
  end
end)

test("a clip finishes once and holds, and a swing cut short by death never lands", function()
  local figure, warrior, goblin = world.spawn { clip = "wolf.death" }, arena.put("warrior", 100), arena.dummy("goblin", 150)
  play.step(10)
  arena.kill(warrior)
  play.step(120)
  expect.equal({ figure.frame, arena.count("clip_finished", figure), goblin.hp }, { 23, 1, 1000 })
end)

test("a frame event is dropped if its unit is destroyed before delivery", function()
  arena.amend([[on("clip_event", function(unit) if unit.takes_along then unit.takes_along:destroy() end end)]])
  local first, goblin = arena.put("warrior", 100), arena.dummy("goblin", 150)
  first.takes_along = arena.put("warrior", 200)
  play.step(25)
  expect.equal({ #play.events("attack_started"), goblin.hp }, { 2, 980 })
end)
