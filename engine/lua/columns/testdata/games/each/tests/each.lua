test("each entity has one turn, oldest first", function()
  local seen = {}
  world.each("unit", function(e) table.insert(seen, e) end)
  expect.equal(seen, world.all("unit"))
  world.each("nobody", error)
end)

test("the entities are those that were alive at the start", function()
  local units, turns = world.all("unit"), 0
  units[1]:destroy()
  world.each("unit", function(e)
    turns = turns + 1
    if e.x == 2 then
      units[3]:destroy()
      units[4]:set_tag("unit", false)
      world.spawn { tags = { "unit" } }
    end
  end)
  expect.equal(turns, 599)
end)

test("a later entity sees what an earlier one did", function()
  local bonus, previous = 0, nil
  for _, e in ipairs(world.all("unit")) do e.ahead, previous = previous, e end
  world.each("unit", function(e)
    e.hp = (e.ahead and e.ahead.hp or 0) + 1
  end)
  world.each("unit", function(e)
    if e.x == 300 then bonus = 1000 end
    e.y = e.hp + bonus
  end)
  local units = world.all("unit")
  expect.equal({ units[299].y, units[300].y, units[600].y }, { 299, 1300, 1600 })
end)

test("an error leaves the earlier turns done, and the later ones not", function()
  local units = world.all("unit")
  units[400].hp = nil
  local ok, message = pcall(world.each, "unit", function(e)
    e.y = 1
    e.hp = e.hp - 1
  end)
  expect.equal({ ok, message:match(":(%d+):") }, { false, "41" })
  expect.equal({ units[399].hp, units[400].y, units[401].y, units[401].hp }, { 9, 1, 0, 10 })
end)

test("a coroutine can leave in the middle of a turn", function()
  local turns = coroutine.wrap(function()
    world.each("unit", function(e)
      e.y = e.x * 2
      if e.x == 5 then coroutine.yield(e) end
    end)
  end)
  expect.equal(turns().y, 10)
  world.all("unit")[6].x = 50
  turns()
  expect.equal(world.all("unit")[6].y, 100)
end)
