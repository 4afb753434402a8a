local function mark(x, y, ...) return world.spawn { x = x, y = y, tags = { "mark", ... } } end

test("the nearest is found, the edge is inside, and of equals the oldest wins", function()
  local far, first, second = mark(0, 50), mark(30, 0), mark(-30, 0)
  expect.equal({ world.nearest(0, 0, 30, "mark") }, { first, 30 })
  expect.equal(world.nearest(0, 0, 29.9, "mark"), nil)
  expect.equal(world.in_circle(0, 0, 50, "mark"), { first, second, far })
end)

test("options narrow a search", function()
  local plain, red = mark(1, 0), mark(2, 0, "red")
  expect.equal(world.in_circle(0, 0, 9, "mark", { with = "red" }), { red })
  expect.equal(world.in_circle(0, 0, 9, "mark", { without = "red" }), { plain })
  expect.equal(world.in_circle(0, 0, 9, "mark", { ignore = plain }), { red })
end)

test("a search in a crowd sees every change at once, by a script or by the engine", function()
  local crowd = {}
  for i = 1, 100 do crowd[i] = mark(i * 10, 0) end
  local function near() return world.in_circle(0, 500, 5, "mark") end
  for _ = 1, 5 do expect.equal(near(), {}) end
  crowd[7].x, crowd[7].y = 0, 500
  local newcomer = mark(1, 500)
  expect.equal(near(), { crowd[7], newcomer })
  crowd[7]:destroy()
  newcomer:set_tag("mark", false)
  expect.equal(near(), {})
  crowd[1].vx, crowd[1].vy = -600, 30000
  for _ = 1, 5 do near() end
  play.step()
  expect.equal(near(), { crowd[1] })
end)

test("a watch fires once, with the nearest other, when one comes in range", function()
  local watcher, comer, from = mark(0, 0), mark(100, 0), game.tick
  comer.vx = -60
  world.watch(watcher, 70.5, "mark", "seen")
  play.step(90)
  expect.equal(state.heard, { { "seen", from + 31, comer.id } })
end)

test("a watch waits out its delay, which stops in a pause", function()
  local other, from = mark(1, 0), game.tick
  world.watch(mark(0, 0), 9, "mark", "seen", 0.5)
  world.speed = 0
  play.step(10)
  world.speed = 1
  play.step(60)
  expect.equal(state.heard, { { "seen", from + 40, other.id } })
end)

test("a watch is replaced by one for the same event, and ends with unwatch or with its entity", function()
  local replaced, stopped, destroyed = mark(0, 0), mark(5, 0), mark(10, 0)
  for _, watcher in ipairs { replaced, stopped, destroyed } do world.watch(watcher, 99, "mark", "seen") end
  world.watch(replaced, 1, "mark", "seen")
  world.unwatch(stopped)
  destroyed:destroy()
  play.step(5)
  expect.equal(state.heard, {})
end)

for how, leave in pairs {
  ["goes out of range"] = function(e) e.x = 51 end,
  ["loses its tag"] = function(e) e:set_tag("mark", false) end,
  ["is destroyed"] = function(e) e:destroy() end,
} do
  test("a leaving watch fires, across a save, when its entity " .. how, function()
    local other = mark(50, 0)
    world.watch(mark(0, 0), 50, "mark", "lost", 0, { leaving = other })
    play.step(5)
    expect.equal(state.heard, {})
    local id = other.id
    leave(other)
    play.load(play.save())
    play.step(5)
    expect.equal(state.heard, { { "lost", game.tick - 4, id } })
  end)
end

test("bad arguments are named", function()
  local e = mark(0, 0)
  expect.fails(function() world.nearest(0, 0, -1, "mark") end, "radius must be at least 0")
  expect.fails(function() world.in_circle(0, 0, 1, "mark", { wiht = "x" }) end, 'unknown key "wiht"')
  expect.fails(function() for i = 1, 17 do world.watch(e, 1, "mark", "e" .. i) end end, "16 watches")
end)
