local function height(bone)
  local _, y = space.bone(state.hero, bone)
  return y
end

local function event_names()
  local names = {}
  for i, event in ipairs(play.events("clip_event")) do names[i] = event[2] end
  return names
end

test("a 3D clip raises its events at their seconds, and then finishes", function()
  state.hero:play("lap")
  expect.equal(play.wait(function() return #event_names() == 2 end), 12)
  expect.equal(play.wait(function() return #play.events("clip_finished") == 1 end), 27)
  expect.equal(event_names(), { "start", "step", "step", "stop" })
  expect.equal(state.hero.sprite, nil)
end)

test("each animation of a model is a looping clip, and stopping it holds the pose", function()
  local hanging = height("right_hand")
  state.hero.clip = "hero.wave"
  play.step(200)
  local raised = height("right_hand")
  expect.truthy(raised > hanging + 1 and #play.events("clip_finished") == 0)
  state.hero.clip = nil
  play.step(5)
  play.reload()
  expect.equal(height("right_hand"), raised)
end)

test("a cross-fade never jumps, even when it is interrupted", function()
  state.hero.clip = "hero.idle"
  local last, highest = height("right_hand"), 0
  for i, ticks in ipairs { 12, 7, 3, 2, 5, 1, 40, 40 } do
    state.hero:play(i % 2 == 1 and "hero.wave" or "hero.idle", 1, 0.5)
    for _ = 1, ticks do
      expect.near(height("right_hand"), last, 0.2)
      last, highest = height("right_hand"), math.max(highest, last)
      play.step()
    end
  end
  expect.truthy(highest > last + 1)
  state.hero:play("hero.wave", 1, 0)
  expect.truthy(height("right_hand") > last + 1, "with no fade it changes at once")
end)

test("a fade is saved and rewound", function()
  state.hero.clip = "hero.run"
  play.step(10)
  state.hero:play("hero.wave", 1, 1)
  play.step(20)
  local save, before = play.save(), height("right_hand")
  play.step(20)
  local after, hash = height("right_hand"), play.hash()
  play.rewind(20)
  expect.equal(height("right_hand"), before)
  play.load(save)
  play.step(20)
  expect.equal({ height("right_hand"), play.hash() }, { after, hash })
end)

test("the speed changes without a restart", function()
  state.hero:play("lap")
  play.step(6)
  animation.set_speed(state.hero, 0)
  play.step(50)
  animation.set_speed(state.hero, 2)
  expect.equal(play.wait(function() return #event_names() == 2 end), 3)
end)

test("an entity hangs from a bone, and turns with it but keeps its size", function()
  local box = space.set(world.spawn {}, { model = "box", parent = state.hero, bone = "head", z = -3, blocks = "all" })
  expect.near(space.ray(0, 9, -3, 0, 0, -3, { movers = true }).y, 3.1, 1e-6)
  space.turn_bone(state.hero, "chest", { yaw = 90 })
  expect.near(space.ray(3, 9, 0, 3, 0, 0, { movers = true }).y, 3.1, 1e-6)
  space.turn_bone(state.hero, "chest")
  expect.near(space.position(box), 0, 1e-6)
  space.set(box, { parent = false })
  expect.equal(space.get(box).bone, nil)
end)

test("mistakes are named", function()
  expect.fails(function() space.bone(state.hero, "haed") end, 'unknown bone "haed" (did you mean "head"?)')
  expect.fails(function() space.set(world.spawn {}, { bone = "head" }) end, "no parent")
  for fields, message in pairs {
    ['animation = "rum"'] = 'did you mean "run"',
    [""] = "animation must be idle, run or wave",
    ['animation = "run", events = { late = 3 }'] = "the animation ends at 0.64",
    ['animation = "run", frames = 3'] = "left out of a clip that has a file",
  } do
    expect.fails(function() play.edit("main.lua", ('define("clip", "c", { file = "explore:hero.glb", %s })'):format(fields)) end, message)
  end
end)
