local function maze() return grid.from_text("......\n#####.\n......\n.#####\n......") end

test("a unit follows a field round walls, across a load, and arrives", function()
  state.map, state.unit = maze(), world.spawn { x = 8, y = 8 }
  steer.flow(state.unit, state.map:flow({ 5, 4 }, { diagonal = true }), 240, { done = "arrived" })
  expect.near(steer.remaining(state.unit), 19 * 16)
  play.step(10)
  play.load(play.save())
  local ticks = play.wait(function()
    expect.equal(state.map:get(state.map:cell(state.unit.x, state.unit.y)), 0)
    return #play.events("arrived") > 0
  end)
  expect.between(ticks + 10, 17 * 16 / 4, 19 * 16 / 4) -- it rounds each of the four corners
  expect.equal({ state.unit.x, state.unit.y }, { 88, 72 })
end)

test("it waits where there is no way, and goes on when the field changes", function()
  local map, unit = maze():set(5, 1, 1), world.spawn { x = 8, y = 8 }
  local flow = map:flow { 0, 2 }
  steer.flow(unit, flow, 6000, { stay = true, done = "arrived" })
  play.step(5)
  expect.equal({ unit.x, unit.y }, { 8, 8 })
  map:set(5, 1, 0):flow({ 0, 2 }, { into = flow })
  play.step(5)
  expect.equal({ unit.x, unit.y, #play.events("arrived") }, { 8, 40, 0 })
end)

test("a crowd on one point spreads out, and stays off the walls", function()
  state.map = grid.new(12, 12, 1):fill(0, 1, 1, 10, 10)
  local flow = state.map:flow { 1, 1 }
  for _ = 1, 40 do steer.flow(world.spawn { x = 100, y = 100, tags = { "unit" } }, flow, 40, { separation = 5, stay = true }) end
  play.step(150)
  local save = play.save()
  play.step(150)
  local hash = play.hash()
  for _, unit in ipairs(world.all("unit")) do
    expect.equal(state.map:get(state.map:cell(unit.x, unit.y)), 0)
    expect.truthy(unit.x + unit.y < 160, "it has come near the goal")
    expect.equal(#world.in_circle(unit.x, unit.y, 5, "unit"), 1)
  end
  play.load(save)
  play.step(150)
  expect.equal(play.hash(), hash)
end)
