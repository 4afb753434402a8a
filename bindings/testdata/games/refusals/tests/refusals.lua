local function refusal(...)
  local ok, message = pcall(...)
  expect.equal(ok, false)
  return message
end

test("a refused spawn leaves no entity, tag or body, and uses no id", function()
  refusal(world.spawn, defs.unit.slime)
  refusal(world.spawn, { tags = { "a" }, lifetime = 1, color = "red" })
  refusal(world.spawn, { tags = { "a" }, body = { radius = 9 }, clip = "unknown" })
  expect.equal({ world.count(), world.count("a"), #physics.in_circle(0, 0, 5) }, { 0, 0, 0 })
  local e = world.spawn {}
  expect.equal({ e.id, e.tags, e.lifetime or false, e.body or false }, { 1, {}, false, false })
end)

test("a spawn with several bad keys always names the first", function()
  for _ = 1, 20 do
    expect.truthy(refusal(world.spawn, { id = 1, tween = 2, attach = 3, destroy = 4 }):find('"attach"'))
  end
end)

test("a refused definition is not made", function()
  expect.equal({ defs.unit.ghost or false, defs.spell or false }, { false, false })
end)

test("refused camera calls keep the target and the bounds", function()
  camera.follow(world.spawn { x = 5000, y = 400 })
  camera.bounds(0, 0, 3000, 3000)
  refusal(camera.follow, nil, { smoothing = -1 })
  refusal(camera.bounds, 0, 0, -1, -1)
  play.step()
  expect.equal({ camera.x, camera.y }, { 3000 - game.width / 2, 400 })
end)
