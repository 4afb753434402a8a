local health = require("lib.combat.health")
local set = require("tests.support.set")

local function jump_height(ticks_held)
  local hero, top = set.put(100), 640
  play.hold("jump")
  for tick = 1, 60 do
    play.step()
    top = math.min(top, hero.y)
    if tick == ticks_held then play.release() end
  end
  return 640 - top
end

local function attacks_started()
  local ids = {}
  for _, event in ipairs(play.events("swing_started")) do ids[#ids + 1] = event[2].id end
  return ids
end

test("the hero runs at his speed, and stops", function()
  local hero = set.put(100)
  play.hold("right")
  play.step(20)
  expect.equal({ hero.vx, hero.clip, hero.flip_x }, { tune.run.speed, "hero_run", false })
  play.release()
  play.step(10)
  expect.equal({ hero.vx, hero.clip }, { 0, "hero_idle" })
  play.hold("left")
  play.step(90)
  expect.near(hero.x, 16, 0.02, "the stage's end is a wall")
end)

test("a held jump reaches its height, and a tap much less", function()
  expect.near(jump_height(60), tune.jump.height, 1)
  expect.between(jump_height(2), 30, tune.jump.height / 2)
end)

for ticks, works in pairs { [4] = true, [8] = false } do
  test(("a jump %d ticks after a ledge works: %s"):format(ticks, tostring(works)), function()
    local hero = set.put(2250, 576)
    state.zones[2].status = "cleared"
    play.hold("right")
    play.wait(function() return not mover.ground(hero) end)
    play.step(ticks)
    play.press("jump")
    expect.equal(#play.events("jumped"), works and 1 or 0)
  end)
end

for height, works in pairs { [40] = true, [200] = false } do
  test(("a press %d px before landing is kept: %s"):format(height, tostring(works)), function()
    local hero = set.put(100, 100)
    play.wait(function() return hero.y > 640 - height end)
    play.press("jump")
    play.step(30)
    expect.equal(#play.events("jumped"), works and 1 or 0)
  end)
end

test("there is no second jump in the air", function()
  play.press("jump")
  play.press("jump")
  play.step(4)
  expect.equal(#play.events("jumped"), 1)
end)

test("a scaffold is jumped up through, stood on and dropped from; the ramp is walked", function()
  local hero = set.put(1760, 576)
  play.hold("jump")
  play.step(60)
  expect.near(hero.y, 448, 0.02)
  play.release()
  play.hold("down")
  play.step()
  play.press("jump")
  play.step(40)
  expect.near(hero.y, 576, 0.02)
  set.put(1100)
  play.hold("right")
  play.wait(function()
    expect.truthy(mover.ground(hero))
    return hero.x > 1260
  end)
  expect.near(hero.y, 576, 0.02)
end)

test("three presses make the combo, each blow hurts once, and the third launches", function()
  set.put(60)
  local dummy = set.dummy("punk", 120)
  for _ = 1, 3 do
    play.press("attack")
    play.step(11)
  end
  play.wait(function() return dummy.vy < -300 end, 30)
  play.step(60)
  expect.equal(attacks_started(), { "jab", "cross", "uppercut" })
  expect.equal({ dummy.hp, #play.events("blow_landed") }, { 40 - 6 - 8 - 14, 3 })
end)

test("a heavy blow floors a punk, who cannot be hit until he is up; the boss keeps his feet", function()
  local hero, fighter = set.put(60), require("lib.action.fighter")
  local punk, boss = set.dummy("punk", 120), set.dummy("boss", 125)
  fighter.attack(hero, "uppercut")
  play.wait(function() return punk.hp < 40 end)
  expect.equal({ punk.clip, boss.clip }, { "punk_down", "boss_hurt" })
  play.step(30)
  expect.equal({ rules.can_hit(hero, punk), rules.can_hit(hero, boss) }, { false, true })
  play.step(35)
  expect.equal({ punk.clip, rules.can_hit(hero, punk) }, { "punk_idle", true })
end)

test("a pause starts the combo again, and in the air a press is a kick", function()
  set.put(60)
  play.press("attack")
  play.step(45)
  play.press("attack")
  play.step(45)
  play.press("jump")
  play.press("attack")
  expect.equal(attacks_started(), { "jab", "jab", "flying_kick" })
end)

test("the hit box is open only between the clip's events, on the side faced, and finds each target once", function()
  local hero = set.put(150)
  local near, far, behind = set.dummy("boss", 190), set.dummy("boss", 215), set.dummy("boss", 100)
  near.mercy, far.mercy = 0, 0
  play.press("attack")
  local open = 0
  play.wait(function()
    expect.equal(hero:has_tag("hitbox"), hero.swing ~= nil and (hero.frame % 8 == 2 or hero.frame % 8 == 3))
    open = open + world.count("hitbox")
    return hero.stance == "free"
  end)
  expect.truthy(open > 3)
  expect.equal({ near.hp, far.hp, behind.hp }, { 274, 274, 280 })
end)

test("a blow stops the world for a moment, then throws its target back", function()
  set.put(60)
  local dummy = set.dummy("punk", 110)
  play.press("attack")
  play.wait(function() return dummy.hp < 40 end)
  local x = dummy.x
  expect.equal(play.wait(function() return dummy.x ~= x end), 4)
  expect.truthy(dummy.x > x and dummy.stance == "hurt" and world.speed == 1)
end)

test("the hero is briefly invulnerable after a blow", function()
  local hero, hitbox = set.put(200), require("lib.action.hitbox")
  local function hit()
    hitbox.swing(world.spawn { x = hero.x, y = hero.y, team = "gang", lifetime = 0.05 }, "shockwave")
    play.step(2)
    return hero.hp
  end
  expect.equal(hit(), 90)
  play.step(45)
  expect.equal(hit(), 90)
  play.step(20)
  expect.equal(hit(), 80)
end)

for kind, moves in pairs { punk = { "pipe" }, bruiser = { "charge" }, boss = { "haymaker", "stampede", "haymaker", "slam" } } do
  test("a " .. kind .. " closes in, and gives half a second's warning of each blow", { set = { ["hero.health"] = 400 } }, function()
    set.put(40)
    local e = rules.spawn_enemy { kind = kind, x = 400, y = 640 }
    for _, move in ipairs(moves) do
      play.wait(function() return e.swing end)
      expect.equal({ e.swing.id, world.count("alert") }, { move, 1 })
      expect.equal(world.count("warning") > 8, defs.attack[move].charge == true, "a charge marks the ground")
      expect.between(play.wait(function() return e.swing.open end), 29, 60)
      play.wait(function() return not e.swing end)
      expect.equal(world.count("warning"), 0)
    end
    expect.truthy(state.hero.hp < 400)
  end)
end

test("a jab interrupts a punk's wind-up, and not a bruiser's", function()
  set.put(60)
  local punk, bruiser = set.dummy("punk", 110), set.dummy("bruiser", 115)
  require("lib.action.fighter").attack(punk, "pipe")
  require("lib.action.fighter").attack(bruiser, "charge")
  play.press("attack")
  play.step(6)
  expect.equal({ punk.stance, bruiser.stance, bruiser.hp }, { "hurt", "attacking", 58 })
end)

test("enemies follow the hero up onto a scaffold", function()
  set.enter(2)
  set.put(1800, 448)
  play.wait(function() return state.hero.hp < 100 end)
  expect.equal(play.events("enemy_recalled"), {})
end)

test("the boss ends the last zone, with a bar of his own, and speeds up at half health", function()
  set.enter(3)
  set.defeat_wave()
  play.step(120)
  local boss = world.first("enemy")
  health.hurt(boss, 140)
  play.step()
  expect.contains(play.texts(), "The Harbourmaster  140 / 280")
  expect.equal({ boss.def.id, boss.tempo }, { "boss", 1.25 })
  expect.equal(play.music(), "stage/stage_01/audio/boss.wav")
end)

test("the boss enters as a shadow and has his say, even across a save", function()
  set.enter(3)
  set.defeat_wave()
  play.wait(function() return #play.events("boss_entered") > 0 end)
  play.step(20)
  local function boss() return world.all("enemy")[world.count("enemy")] end
  local function speech()
    for _, e in ipairs(world.all()) do
      if e.text and e.layer == "effects" then return e.text end
    end
  end
  expect.equal({ boss().color, speech() }, { "#241c48" })
  play.load(play.save())
  play.wait(speech)
  expect.equal({ boss().color, speech() }, { "#ffffff", tr("Who let you on my dock?") })
  boss():destroy()
  play.step(90)
  expect.equal(speech(), nil)
end)

test("death offers a retry from the zone, and cleared zones stay cleared", function()
  set.clear(1)
  play.step(120)
  set.enter(2)
  health.hurt(state.hero, 1000)
  play.wait(function() return state.phase == "DEFEATED" end)
  play.step()
  expect.contains(play.texts(), "Kai  0 / 100")
  play.click("Retry")
  expect.contains(play.texts(), "Kai  100 / 100")
  expect.equal({ state.hero.x, state.zones[1].status, state.zones[2].status }, { state.zones[2].plan.entrance.x, "cleared", "waiting" })
  expect.equal({ world.count("enemy"), world.count("gate"), state.hero.clip }, { 0, 0, "hero_idle" })
  expect.equal(set.enter(2).waves.number, 1)
end)

test("drowning outside a zone can be retried too", function()
  health.hurt(state.hero, 95)
  set.put(1380, 700)
  play.wait(function() return state.phase == "DEFEATED" end)
  play.press("ui_accept")
  play.press("ui_accept")
  play.step(60)
  expect.equal({ state.phase, state.hero.x, state.hero.hp }, { "PLAYING", 128, 100 })
end)

test("the exit shows the stage-clear screen, which keeps the best time and starts again", function()
  set.clear(3)
  play.hold("right")
  play.wait(function() return game.outcome end)
  play.release()
  play.step(2)
  play.press_control("space")
  play.step(60)
  expect.contains(play.texts(), "Stage clear!")
  expect.contains(play.texts(), "Grade S")
  health.hurt(state.hero, 31)
  play.step()
  expect.equal(rules.grade(), "A")
  expect.equal({ progress.best_seconds, state.hero.clip }, { state.seconds, "hero_cheer" })
  play.click("Play again")
  expect.equal({ state.phase, state.hero.x, state.zones[3].status, camera.x }, { "PLAYING", 128, "waiting", 640 })
end)

for device, controls in pairs { keyboard = { "d", "space", "j" }, gamepad = { "stick_right", "pad_a", "pad_x" } } do
  test("it is played by " .. device, function()
    play.hold_control(controls[1])
    play.step(10)
    play.press_control(controls[2])
    play.press_control(controls[3])
    expect.truthy(state.hero.x > 150 and state.hero.y < 630)
    expect.equal(attacks_started(), { "flying_kick" })
  end)
end

test("the game adds its parts to the engine's overlay", function()
  local labels = {}
  for id in pairs(defs.overlay) do labels[#labels + 1] = id end
  expect.equal(labels, { "battle_zones", "camera_ranges", "hitboxes", "hurtboxes", "player_bounds", "spawn_points" })
  expect.fails(function() overlay.point("hitboxes", 0, 0) end, 'only be used in on("draw")')
end)
