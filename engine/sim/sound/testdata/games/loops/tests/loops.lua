local HUM = "breakout:hit.wav"

local function heard()
  local loop = play.loops()[1]
  return { math.floor(loop.volume * 100 + 0.5) / 100, math.floor(loop.pan * 100 + 0.5) / 100 }
end

test("a loop and its handle last through a reload", function()
  state.hum = audio.play(HUM, { loop = true, volume = 0.5 })
  audio.play(HUM)
  play.reload()
  state.hum:set { pitch = 2 }
  expect.equal(play.loops(), { { path = HUM, volume = 0.5, pitch = 2, pan = 0 } })
  state.hum:stop(1)
  expect.equal(play.loops(), {})
end)

test("a loop ends with its entity", function()
  local e = world.spawn {}
  audio.play(HUM, { loop = true, follow = e })
  audio.play(HUM, { loop = true, follow = e }):stop()
  expect.equal(#play.loops(), 1)
  e:destroy()
  audio.play(HUM, { loop = true, follow = e })
  expect.equal(play.loops(), {})
end)

test("in 2D it is heard from the camera, or from a listener", function()
  local e = world.spawn { x = 960, y = 360 }
  audio.play(HUM, { loop = true, follow = e, near = 120, range = 520 })
  expect.equal(heard(), { 0.25, 0.4 })
  local ear = world.spawn { x = 1040, y = 360 }
  audio.listen(ear)
  expect.equal(heard(), { 1, -0.1 })
  ear:destroy()
  play.step()
  expect.equal(heard(), { 0.25, 0.4 })
end)

test("in 3D the side depends on where the camera looks", function()
  audio.play(HUM, { loop = true, follow = space.set(world.spawn {}, { x = 20 }) })
  orbit.lock({ x = 0, y = 0, z = 0, look_x = 0, look_y = 0, look_z = -1 }, 0)
  play.step()
  expect.equal(heard(), { 0.25, 0.8 })
  orbit.lock({ x = 0, y = 0, z = 0, look_x = 0, look_y = 0, look_z = 1 }, 0)
  play.step()
  expect.equal(heard(), { 0.25, -0.8 })
end)

test("mistakes are named", function()
  for message, options in pairs {
    ['unknown audio_bus "voise" (did you mean "voice"?)'] = { bus = "voise" },
    ["need loop = true"] = { loop_start = 1 },
    ["loop_end must be after loop_start"] = { loop = true, loop_start = 2, loop_end = 1 },
    ["need a place"] = { range = 100 },
    ["y must be a finite number"] = { x = 1 },
  } do
    expect.fails(function() audio.play(HUM, options) end, message)
  end
  expect.equal(play.sounds(), {})
end)

test("a game's own data of the engine's newer kinds is left alone", function()
  local own = ""
  for _, kind in ipairs { "audio_bus", "light_source", "picture_filter", "pause_entry" } do
    own = own .. ("define(%q, 'own', { volume = 80, radius = 'wide', channels = 2 })\n"):format(kind)
  end
  play.edit("main.lua", own)
  expect.equal(defs.audio_bus.own.volume, 80)
  expect.fails(function() audio.bus("own", { volume = 1 }) end, "counts as the game's own data")
  expect.fails(function() play.edit("main.lua", 'define("audio_bus", "a", { volme = 1 })') end, 'did you mean "volume"')
end)
