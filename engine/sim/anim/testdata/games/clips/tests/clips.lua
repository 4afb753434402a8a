local function heard() return table.concat(state.heard, " ") end

local function edit(id, fields) play.edit("clips.lua", ('\ndefine("clip", %q, { %s })'):format(id, fields)) end

test("a clip has a row, frames and durations, with row 0 and 0.1 s as defaults", function()
  local plain, uneven, seen = world.spawn { clip = "swing" }, world.spawn { clip = "uneven" }, {}
  for tick = 0, 40 do
    seen[tick] = { plain.frame, uneven.frame }
    play.step()
  end
  expect.equal({ seen[0], seen[2], seen[3], seen[5], seen[6], seen[32], seen[33] }, { { 0, 11 }, { 0, 11 }, { 0, 8 }, { 0, 8 }, { 1, 8 }, { 3, 8 }, { 3, 11 } })
end)

test("an event may stand on several frames, and a frame may hold several events", function()
  world.spawn { clip = "busy" }
  play.step(60)
  expect.equal(heard(), "step dust hit step end")
end)

test("an event fires once, in the tick that enters its frame", function()
  world.spawn { clip = "swing" }
  play.step(11)
  expect.equal(heard(), "")
  play.step()
  expect.equal(heard(), "hit")
  play.step(11)
  expect.equal(heard(), "hit")
end)

test("frames passed within one tick all fire, in order", function()
  world.spawn { clip = "blur" }
  play.step()
  expect.equal(heard(), "step dust hit step end")
end)

test("starting or looping enters frame 0", function()
  local entity = world.spawn { clip = "cycle" }
  play.step(24)
  expect.equal(#state.heard, 3)
  entity.clip = "cycle"
  play.step()
  expect.equal(#state.heard, 3, "setting the same clip is no start")
  entity:play("cycle")
  play.step()
  expect.equal(#state.heard, 4)
end)

test("loops shorter than a tick each fire, at any speed", function()
  world.speed = 2
  world.spawn({}):play("flood", 3)
  play.step(10)
  expect.equal(#state.heard, 501)
end)

test("an event past the last frame is a load error", function()
  expect.fails(function() edit("x", 'sheet = "sheet", frames = 2, events = { hit = 2 }') end, 'clips.lua:2: clip "x": the event "hit" is at position 2')
end)

test("a clip that does not loop holds its last frame and finishes once", function()
  local entity = world.spawn { clip = "swing" }
  play.step(23)
  expect.equal(heard(), "hit")
  play.step(100)
  expect.equal({ heard(), entity.frame }, { "hit end", 3 })
end)

test("an interrupted clip fires nothing more, even what is already queued", function()
  local stopped = world.spawn { clip = "swing" }
  world.spawn { clip = "blur", interrupt_on = "dust" }
  play.step(11)
  stopped.clip = nil
  play.step(60)
  expect.equal(heard(), "step dust")
end)

test("events are dropped if their entity is destroyed before delivery", function()
  local killer = world.spawn { clip = "swing", destroy_on = "hit" }
  killer.victim = world.spawn { clip = "swing" }
  play.step(60)
  expect.equal(heard(), "hit end")
end)

for fields, message in pairs {
  ['sheet = "shet", frames = 2'] = 'unknown sheet "shet"',
  ['sheet = "sheet", frames = 17'] = "frame 16 is outside the sheet",
  ['sheet = "sheet", first = 15, frames = 2'] = "frame 16 is outside the sheet",
  ['sheet = "sheet", tag = "a"'] = "tag must be left out of a clip whose sheet has no file",
  ['sheet = "sheet", row = 0, frames = 9'] = "frame 8 is outside the sheet",
  ['sheet = "sheet", row = 0, frames = { 0, 8 }'] = "frame 8 is outside the sheet",
  ['sheet = "sheet", frames = {}'] = "it has no frames",
  ['sheet = "sheet", frames = 2, row = 2'] = "row 2 is outside the sheet",
  ['sheet = "sheet", frames = 2, duration = 0'] = "duration must be at least 0.001",
  ['sheet = "sheet", frames = 2, duration = { 1, 0 }'] = "duration[2] must be at least 0.001",
  ['sheet = "sheet", frames = 2, duration = { 1 }'] = "it has 2 frames and 1 durations",
  ['sheet = "sheet", frames = 2, events = { hit = { 1, 1 } }'] = 'the event "hit" is at position 1 twice',
} do
  test("a load error with file and line: " .. fields, function()
    expect.fails(function() edit("x", fields) end, 'clips.lua:2: clip "x": ' .. message)
  end)
end

test("an edit at any moment of a swing neither repeats nor loses its blow", function()
  local fresh = play.save()
  for _, fields in ipairs {
    "frames = 4, events = { hit = 0 }", "frames = 4, events = { hit = 3 }", "frames = 1, events = { hit = 0 }",
    "frames = 8, events = { hit = 7 }", "frames = 4, duration = 0.001, events = { hit = 2 }",
  } do
    for moment = 1, 23, 4 do
      edit("swing", 'sheet = "sheet", frames = 4, events = { hit = 2 }')
      play.load(fresh)
      world.spawn { clip = "swing" }
      play.step(moment)
      edit("swing", 'sheet = "sheet", ' .. fields)
      play.step(60)
      expect.equal(heard(), "hit end", fields .. " at tick " .. moment)
    end
  end
end)

test("shortening a looping clip does not catch up on the time spent in a long frame", function()
  world.spawn { clip = "slow_cycle" }
  play.step(110)
  edit("slow_cycle", 'sheet = "sheet", frames = 2, loop = true, events = { step = 0 }')
  play.step()
  expect.equal(heard(), "step")
end)

test("a clip whose definition is removed finishes, so that nothing waits for ever", function()
  world.spawn { clip = "swing" }
  play.edit("clips.lua", "")
  play.step(2)
  expect.equal(heard(), "end")
end)

test("a flood of events is refused by name", function()
  world.speed = 100
  for _ = 1, 100 do world.spawn({}):play("flood", 100) end
  expect.fails(play.step, 'the frames and events of the clip "flood" takes too much work')
end)

test("a loop with no events shows each frame to scripts, and takes its sprite back from them", function()
  edit("stroll", 'sheet = "sheet", frames = 4, loop = true')
  local entity = world.spawn { clip = "stroll" }
  local sprite = entity.sprite
  play.step(13)
  expect.equal(entity.frame, 2)
  entity.frame, entity.sprite = 9, nil
  expect.equal(entity.frame, 9)
  play.step(6)
  expect.equal({ entity.frame, entity.sprite }, { 3, sprite })
  play.step(12)
  expect.equal(entity.frame, 1)
end)

test("a loop forgets the events that an edit has removed, so they fire when they are put back", function()
  world.spawn { clip = "cycle" }
  play.step(2)
  edit("cycle", 'sheet = "sheet", frames = 2, loop = true')
  play.step(12)
  edit("cycle", 'sheet = "sheet", frames = 2, loop = true, events = { step = 1 }')
  play.step(6)
  expect.equal(heard(), "step step")
end)

test("events of one tick come in the order in which clips began, however many have stopped or gone", function()
  play.edit("main.lua", [[
define("sheet", "sheet", { image = "sheet.png", w = 4, h = 4 })
define("clip", "pulse", { sheet = "sheet", frames = 1, duration = 1 / 60, loop = true, events = { beat = 0 } })
on("clip_event", function(entity) table.insert(state.heard, entity.id) end)]])
  local playing = {}
  for round = 1, 120 do
    for _ = 1, math.random(0, round < 60 and 6 or 1) do table.insert(playing, world.spawn({ clip = "pulse" }).id) end
    for _ = 1, math.min(#playing, math.random(0, 3)) do
      local entity, fate = world.get(table.remove(playing, math.random(#playing))), math.random(3)
      if fate == 1 then entity:destroy() else entity.clip = nil end
      if fate == 2 then
        entity.clip = "pulse"
        table.insert(playing, entity.id)
      end
    end
    play.step()
    if round % 25 == 0 then play.load(play.save()) end
    state.heard = {}
    play.step()
    expect.equal(state.heard, playing, "round " .. round)
  end
end)
