test("the phases of a tick come in order, and the queue drains after each", function()
  expect.equal(game.tick, 1)
  state.logging = true
  after(0, "timer")
  play.step()
  expect.equal(state.log, { "ui", "timer", "update", "emitted", "late_update" })
end)

test("timers fire on the exact tick, in order, and can be cancelled", function()
  for _, seconds in ipairs { 0.1, 0.5, 1 / 60, 0.35, 2 } do
    play.forget()
    after(seconds, "ping", seconds, "x")
    expect.equal(play.wait(function() return play.events("ping")[1] end), math.floor(seconds * 60 + 0.5))
    expect.equal(play.events("ping"), { { seconds, "x" } })
  end
  state.timer = after(1, "pong")
  play.step(30)
  play.reload()
  expect.near(state.timer:remaining(), 0.5)
  state.timer:cancel()
  play.step(60)
  expect.equal(play.events("pong"), {})
  expect.equal(state.timer:remaining(), nil)
end)

test("an entity's timers go with it", function()
  local kept, lost = world.spawn {}, world.spawn {}
  kept:after(0.1, "ring", 7)
  lost:after(0.1, "ring", 8)
  lost:destroy()
  play.step(10)
  expect.equal(play.events("ring"), { { kept, 7 } })
end)

test("world.speed scales movement, timers and dt, while update goes on", function()
  local e = world.spawn { vx = 60 }
  after(1, "ping")
  world.speed = 0
  play.step(100)
  expect.equal({ e.x, state.dt, game.tick }, { 0, 0, 101 })
  world.speed = 2
  expect.equal(play.wait(function() return play.events("ping")[1] end), 30)
  expect.near(e.x, 60)
end)

test("wrappers nest by order, then by age", function()
  expect.equal(rules.double(3), (3 * 2 + 1 + 2) * 10)
  expect.fails(function() rules.duble(1) end, 'did you mean "double"')
end)

test("extends resolves after patches; records merge and lists are replaced", function()
  local boss = defs.unit.boss
  expect.equal({ boss.id, boss.hp, boss.stats, boss.drops, boss.greet() }, { "boss", 20, { speed = 5, armour = 9 }, { "c" }, "hi" })
  expect.equal({ #boss.drops, unpack(boss.drops), table.concat(boss.drops) }, { 1, "c", "c" })
end)

test("definitions and tunables are read-only all the way down", function()
  expect.fails(function() defs.unit.boss.hp = 1 end, "defs.unit.boss is read-only")
  expect.fails(function() defs.unit.boss.stats.speed = 1 end, "read-only")
  expect.fails(function() table.insert(defs.unit.boss.drops, "x") end, "read-only")
  expect.fails(function() rawset(tune.move, "speed", 1) end, "tune.move is read-only")
  expect.fails(function() return tune.move.sped end, 'did you mean "speed"')
end)

test("tunables can be set within their range", { set = { ["move.speed"] = 6 } }, function()
  expect.equal({ tune.plain, tune.move.speed, tune.move.mode }, { 3, 6, "run" })
  expect.fails(function() play.set("move.speed", 7) end, "must be from 3.5 to 6")
  expect.fails(function() play.set("move.mode", "swim") end, 'one of "run", "fly"')
end)

test("an entity reads unset fields through to its definition", function()
  local e = world.spawn { def = defs.unit.boss, name = "Al" }
  expect.equal({ e.hp, e.name, e.color }, { 20, "Al", "#ff0000" })
  e.hp = 3
  expect.equal({ e.hp, defs.unit.boss.hp }, { 3, 20 })
  e.hp = nil
  expect.equal(e.hp, 20)
end)

test("a destroyed entity can be read until the tick ends", function()
  local e = world.spawn { x = 5, tags = { "t" } }
  e:destroy()
  expect.equal({ e.x, e:alive(), world.count("t") }, { 5, false, 0 })
  play.step()
  expect.fails(function() return e.x end, "was destroyed in an earlier tick")
  expect.falsy(e:has_tag("t"))
end)

test("tags find entities oldest first", function()
  local a, b = world.spawn {}, world.spawn { tags = { "t" } }
  a:set_tag("t")
  expect.equal({ world.all("t"), world.first("t") }, { { a, b }, a })
  a.tags = { "u" }
  expect.equal({ world.all("t"), world.all("u") }, { { b }, { a } })
end)

test("pairs visits numbers, strings, booleans, then entities", function()
  local a, b = world.spawn {}, world.spawn {}
  local keys = {}
  for key in pairs { [b] = 1, z = 1, [true] = 1, [2] = 1, a = 1, [a] = 1, [-1.5] = 1, [false] = 1 } do
    keys[#keys + 1] = key
  end
  expect.equal(keys, { -1.5, 2, "a", "z", false, true, a, b })
end)

test("restart clears entities, timers and state, and keeps progress", function()
  state.score = 9
  world.spawn {}
  after(0.1, "ping")
  game.restart()
  play.step(20)
  expect.equal({ state.score, world.count(), play.events("ping"), progress.runs }, { 0, 0, {}, 2 })
end)

test("wrong arguments name the argument and what it should be", function()
  expect.fails(function() after(0 / 0, "x") end, "after: seconds must be a finite number, not nan")
  expect.fails(function() world.spawn { x = 1 / 0 } end, "x must be a finite number, not inf")
  expect.fails(function() world.spawn { color = "red" } end, 'color must be a colour such as "#ff8800"')
  expect.fails(function() world.spawn { shape = "sqare" } end, "choose circle, line, none, polygon or rect")
  expect.fails(function() world.spawn { sprite = "powerup.png" } end, 'did you mean "powerups.png"')
  expect.fails(function() world.spawn({}).destroy() end, "call it with a colon")
  expect.fails(function() world.spwan {} end, 'did you mean "spawn"')
  expect.fails(function() input.down("jmp") end, 'did you mean "jump"')
  expect.fails(function() audio.play("../select.wav") end, "must stay inside")
  expect.fails(function() return stat end, 'did you mean "state"') -- luacheck: ignore
  expect.fails(function() ui.label("x") end, 'can only be used in on("ui")')
  expect.fails(function() on("x", print) end, "top level")
end)

test("tweens reach their goals, and hand fields over", function()
  local e = world.spawn {}
  e:tween({ x = 100, alpha = 0 }, 1, { ease = "linear", done = "faded" })
  play.step(30)
  expect.near(e.x, 50)
  e:tween({ x = 0 }, 0.25)
  play.step(30)
  expect.equal({ e.x, e.alpha, play.events("faded") }, { 0, 0, { { e } } })
end)

test("an attached entity follows its parent, and goes with it", function()
  local parent, child = world.spawn { vx = 60, flip_x = true, lifetime = 1 }, world.spawn {}
  child:attach(parent, { x = 10, flips = true })
  play.step(30)
  expect.near(child.x, 20)
  expect.fails(function() parent:attach(child) end, "circle")
  play.step(30)
  expect.falsy(child:alive())
end)

test("modules load once, from a file or a folder", function()
  expect.equal(require("pack").name, "pack")
  expect.truthy(rawequal(require("pack"), require("pack")))
  expect.fails(function() require("pak") end, 'did you mean "pack"')
end)

test("expect.equal compares a text from tr by its English", function()
  expect.equal(tr("{1} lives", 3), "3 lives")
  expect.fails(function() expect.equal(tr("{1} lives", 3), "4 lives") end, "4 lives")
end)
