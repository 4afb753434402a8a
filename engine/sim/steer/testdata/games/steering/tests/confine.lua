local function confined(edge, fields)
  fields.x, fields.y, fields.vx, fields.tags = 95, 50, 600, { "confined" }
  local e = world.spawn(fields)
  steer.confine(e, 0, 0, 100, 100, edge)
  return e
end

for edge, want in pairs { bounce = { 95, -600 }, wrap = { 5, 600 }, stop = { 100, 0 } } do
  test("an edge set to " .. edge .. " acts in the tick that crosses it, with a body or without", function()
    local plain, solid = confined(edge, {}), confined(edge, { body = { type = "kinematic", radius = 1 } })
    play.step()
    for _, e in ipairs { plain, solid } do
      expect.near(e.x, want[1])
      expect.equal(e.vx, want[2])
    end
  end)
end

test("a confined entity stays confined through a reload, until it is freed", function()
  confined("stop", {})
  play.reload()
  play.step()
  local e = world.first("confined")
  expect.equal(e.x, 100)
  steer.confine(e)
  e.vx = 600
  play.step()
  expect.near(e.x, 110)
end)

test("an entity that a script puts outside is brought back", function()
  local e = confined("stop", {})
  e.vx, e.y = 0, -40
  play.step()
  expect.equal({ e.x, e.y }, { 95, 0 })
end)

test("more different rectangles than the engine numbers all hold", function()
  local e = confined("stop", {})
  for width = 70000, 101, -1 do
    steer.confine(e, 0, 0, width, 100, "stop")
  end
  play.step()
  expect.equal(e.x, 101)
end)
