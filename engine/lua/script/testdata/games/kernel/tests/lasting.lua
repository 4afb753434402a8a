local function edit(old, new)
  local source = asset.text("main.lua")
  local first, last = source:find(old, 1, true)
  play.edit("main.lua", source:sub(1, first - 1) .. new .. source:sub(last + 1))
end

test("shared and cyclic tables, classes, entity keys and exact numbers survive a save", function()
  local shared, e, gone = { 0.1 + 0.2, 1 / 0, 2 ^ -1074, -(1 - 1), "\0\255" }, world.spawn { def = defs.unit.boss }, world.spawn {}
  shared.me, e.shared = shared, shared
  state.a, state.b, state.by_entity, state.def, state.drops = shared, shared, { [e] = 1, [gone] = 2 }, defs.unit.boss, defs.unit.boss.drops
  gone:destroy()
  state.counter:bump()
  local hash = play.hash()
  play.load(play.save())
  expect.equal(play.hash(), hash)
  e = world.all()[1]
  expect.truthy(state.a == state.b and state.a.me == state.a and e.shared == state.a and state.a ~= shared)
  expect.equal({ state.a[1], state.a[2], state.a[3], state.a[5] }, { 0.1 + 0.2, 1 / 0, 2 ^ -1074, "\0\255" })
  expect.equal({ state.by_entity[e], state.counter:bump() }, { 1, 2 })
  expect.truthy(state.def == defs.unit.boss and state.drops == defs.unit.boss.drops)
end)

test("what cannot be saved is refused by its path", function()
  state.enemies = { {}, {}, { think = coroutine.wrap(print) } }
  expect.fails(play.hash, "state.enemies[3].think is a coroutine")
  state.enemies = setmetatable({}, { __index = coroutine.wrap(print) })
  expect.fails(play.hash, "state.enemies's metatable.__index is a coroutine")
  state.enemies = nil
  local e = world.spawn { brain = coroutine.create(function() end) }
  expect.fails(play.hash, "entity 1.brain is a coroutine")
  e:destroy()
end)

test("a function that a test stores lasts as the game's own do", function()
  local n = 1
  state.count = function() n = n + 1 return n end
  state.count()
  play.reload()
  expect.equal(state.count(), 3)
end)

test("a reload keeps state, swaps code, and doubles no handler", function()
  state.score = 5
  edit("self.n + 1", "self.n + 100")
  state.logging = true
  play.step()
  expect.equal({ state.score, state.counter:bump(), state.log, progress.runs }, { 5, 100, { "ui", "update", "emitted", "late_update" }, 1 })
end)

test("a broken edit changes nothing", function()
  local hash = play.hash()
  expect.fails(function() edit("return n * 2 end", "return n * end") end, "main.lua:14: syntax error near 'end'")
  expect.fails(function() edit('require("pack")', 'error("no")') end, "main.lua:19: no")
  expect.fails(function() edit('require("pack")', "world.spawn {}") end, 'move it into on("start")')
  expect.fails(function() edit('extends = "base"', 'extends = "boss"') end, "main.lua:11: extends goes round in a circle")
  expect.fails(function() edit('"unit", "boss"', '"unit", "base"') end, "already defined at")
  expect.fails(function() edit('wrap("double"', 'wrap("treble"') end, 'main.lua:15: wrap: unknown rule "treble"')
  expect.fails(function() play.edit("tuning.toml", "a = { value = 9, max = 1 }") end, "tuning.toml:1: a must be at most 1, not 9")
  expect.equal({ play.hash(), rules.double(0) }, { hash, 30 })
end)

test("each default fills once, key by key, and a cleared one stays cleared", function()
  state.score, state.nested.list = nil, {}
  edit("state.nested = { a = 1,", "state.fresh = 7 state.nested = { a = 2, b = 3,")
  expect.equal({ state.score, state.fresh, state.nested }, { nil, 7, { a = 1, b = 3, list = {} } })
  expect.contains(play.warnings()[1], "the default of state.nested.a has changed")
end)

test("migrations run once, in order, before defaults", function()
  state.score = 4
  local save = play.save()
  local steps = 'migrate(2, function(s) s.points = s.points + 1 end) migrate(1, function(s) s.points = s.score * 10 end) state.points = -1'
  edit('require("pack")', steps)
  play.reload()
  expect.equal(state.points, 41)
  play.load(save)
  expect.equal(state.points, 41)
  game.restart()
  play.step()
  play.reload()
  expect.equal(state.points, -1)
end)

test("a migration that fails leaves the old data", function()
  expect.fails(function() edit('require("pack")', 'migrate(1, function(s) s.score = 9 error("oops") end)') end, "migrating to version 1: oops")
  expect.equal(state.score, 0)
end)

test("editing a definition reaches its entities, but not fields that a script has set", function()
  state.plain, state.painted = world.spawn { def = defs.unit.boss }, world.spawn { def = defs.unit.boss, color = "#0000ff" }
  edit('color = "#ff0000"', 'color = "#00ff00", range = 3')
  expect.equal({ state.plain.color, state.plain.range, state.painted.color }, { "#00ff00", 3, "#0000ff" })
end)

test("an entity keeps the last of a definition that has gone", function()
  state.boss = world.spawn { def = defs.unit.boss }
  edit('"unit", "boss"', '"unit", "chief"')
  play.load(play.save())
  expect.equal({ defs.unit.boss, state.boss.stats.armour, state.boss.def.id }, { nil, 9, "boss" })
end)

test("an error undoes its tick, and the fix runs that tick again", function()
  edit("state.dt = dt", 'state.score = state.score + 1 audio.play("select.wav") assert(game.tick < 5)')
  expect.fails(function() play.step(10) end, "assertion failed")
  expect.equal({ game.tick, state.score, #play.sounds() }, { 4, 3, 3 })
  edit("assert(game.tick < 5)", "")
  play.step()
  expect.equal({ game.tick, state.score }, { 5, 4 })
end)

test("rewind reaches back a minute, and play goes on with the newest code", function()
  play.step(100)
  local hash = play.hash()
  play.step(3600)
  edit("return n * 2 end", "return 0 end")
  play.rewind(3600)
  expect.equal({ game.tick, play.hash() }, { 101, hash })
  play.step()
  expect.equal(rules.double(3), 30)
end)
