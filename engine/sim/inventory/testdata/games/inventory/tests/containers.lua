local function slots(container)
  local shown = {}
  for slot = 1, inventory.size(container) do
    local stack = inventory.get(container, slot)
    shown[slot] = stack and stack.item .. stack.count or "-"
  end
  return table.concat(shown, " ")
end

-- Fills a container from text such as "nail4 - rope1".
local function fill(container, text)
  local slot = 0
  for item, count in text:gmatch("([%a-]+)(%d*)") do
    slot = slot + 1
    if item ~= "-" then
      inventory.add(state.c, item, tonumber(count))
      inventory.transfer(state.c, 1, container, slot)
    end
  end
end

test("adding tops up partial stacks, then fills empty slots, and returns the rest", function()
  fill(state.a, "- nail7 rope1 nail9")
  expect.equal(inventory.add(state.a, "nail", 6), 0)
  expect.equal(slots(state.a), "nail2 nail10 rope1 nail10")
  expect.equal(inventory.room(state.a, "nail"), 8)
  expect.equal(inventory.add(state.a, "nail", 11), 3)
  expect.equal(inventory.add(state.b, "nail", 25), 0)
  expect.equal(slots(state.b), "nail10 nail10 nail5")
end)

test("a list of containers is topped up before any empty slot is used", function()
  fill(state.b, "- - nail8")
  inventory.add({ state.a, state.b }, "nail", 3)
  expect.equal({ slots(state.a), slots(state.b) }, { "nail1 - - -", "- - nail10" })
  expect.equal({ inventory.count({ state.a, state.b }, "nail"), inventory.weight({ state.a, state.b }) }, { 11, 5.5 })
end)

test("an unstackable item takes a slot each", function()
  expect.equal(inventory.add(state.b, "saw", 4), 1)
  expect.equal(slots(state.b), "saw1 saw1 saw1")
end)

for _, case in ipairs({
  -- name, slots before, from, to, count, slots after, moved
  { "moves", "nail4 - - -", 1, 3, nil, "- - nail4 -", 4 },
  { "merges", "nail4 nail5 - -", 1, 2, nil, "- nail9 - -", 4 },
  { "merges and leaves the overflow", "nail7 nail8 - -", 1, 2, nil, "nail5 nail10 - -", 2 },
  { "swaps", "nail4 rope2 - -", 1, 2, nil, "rope2 nail4 - -", 4 },
  { "splits", "nail9 - - -", 1, 4, 4, "nail5 - - nail4", 4 },
  { "does not swap part of a stack", "nail4 rope2 - -", 1, 2, 1, "nail4 rope2 - -", 0 },
  { "moves no more than there is", "nail4 - - -", 1, 2, 50, "- nail4 - -", 4 },
  { "leaves a slot dropped on itself", "nail4 - - -", 1, 1, nil, "nail4 - - -", 0 },
  { "moves nothing from an empty slot", "- rope2 - -", 1, 2, nil, "- rope2 - -", 0 },
  { "finds slots within its own container", "nail6 rope1 - nail8", 1, nil, nil, "- rope1 nail4 nail10", 6 },
}) do
  test("transfer " .. case[1], function()
    fill(state.a, case[2])
    expect.equal(inventory.transfer(state.a, case[3], state.a, case[4], case[5]), case[7])
    expect.equal(slots(state.a), case[6])
  end)
end

test("a quick transfer between containers leaves what does not fit", function()
  fill(state.a, "nail9")
  fill(state.b, "rope1 nail6 saw1")
  expect.equal(inventory.transfer(state.a, 1, state.b), 4)
  expect.equal({ slots(state.a), slots(state.b) }, { "nail5 - - -", "rope1 nail10 saw1" })
end)

test("removal takes everything or nothing, counting an item that is listed twice", function()
  fill(state.a, "nail4 rope2 nail3")
  expect.falsy(inventory.remove(state.a, { { item = "rope", count = 1 }, { item = "nail", count = 4 }, { item = "nail", count = 4 } }))
  expect.equal(slots(state.a), "nail4 rope2 nail3 -")
  expect.truthy(inventory.remove(state.a, { { item = "rope", count = 2 }, { item = "nail", count = 5 } }))
  expect.equal(slots(state.a), "nail2 - - -")
end)

test("data stays with its items through splits and saves, and keeps unlike stacks apart", function()
  local data = { bent = true, new = false, length = 2.5, maker = "é" }
  inventory.add(state.a, "nail", 4, data)
  inventory.add(state.a, "nail", 1)
  inventory.add(state.a, "nail", 1, data)
  inventory.transfer(state.a, 1, state.b, 2, 2)
  play.load(play.save())
  expect.equal(slots(state.a), "nail3 nail1 - -")
  expect.equal(inventory.take(state.b, 2), { item = "nail", count = 2, data = data })
  inventory.set_data(state.a, 1)
  inventory.transfer(state.a, 1, state.a, 2)
  expect.equal(slots(state.a), "- nail4 - -")
end)

test("each changed slot raises an event, and no other does", function()
  fill(state.a, "nail9 rope1")
  play.step()
  play.forget()
  inventory.add(state.a, "nail", 2)
  inventory.transfer(state.a, 2, state.a, 2)
  inventory.remove(state.a, { { item = "saw", count = 1 } })
  inventory.transfer(state.a, 2, state.b, 3)
  play.step()
  expect.equal(play.events("inventory_changed"), { { state.a, 1 }, { state.a, 3 }, { state.a, 2 }, { state.b, 3 } })
end)

test("a stack over a lowered limit is kept, takes no more, and is moved in legal stacks", function()
  fill(state.a, "nail10")
  play.edit("items.lua", 'define("item", "nail", { stack_limit = 4 })')
  inventory.add(state.a, "nail", 1)
  expect.equal(slots(state.a), "nail10 nail1 - -")
  inventory.transfer(state.a, 1, state.b)
  expect.equal({ slots(state.a), slots(state.b) }, { "- nail1 - -", "nail4 nail4 nail2" })
end)

test("an item whose definition is gone is a placeholder until it returns", function()
  fill(state.a, "nail4 nail2")
  play.edit("items.lua", "")
  expect.equal(inventory.get(state.a, 1), { item = "nail", count = 4, missing = true })
  expect.equal({ inventory.transfer(state.a, 1, state.a, 2), inventory.transfer(state.a, 1, state.b) }, { 0, 4 })
  expect.fails(function() inventory.add(state.a, "nail") end, 'unknown item "nail"')
  play.edit("items.lua", 'define("item", "nail", {})')
  expect.equal(inventory.get(state.b, 1), { item = "nail", count = 4 })
end)

test("a negative, fractional or infinite count is an error, and changes nothing", function()
  fill(state.a, "nail4")
  for _, count in ipairs({ -1, 1.5, 1 / 0, -1 / 0, 0 / 0, "2", 1e10 }) do
    expect.fails(function() inventory.add(state.a, "nail", count) end, "count must be")
    expect.fails(function() inventory.take(state.a, 1, count) end, "count must be")
    expect.fails(function() inventory.transfer(state.a, 1, state.b, 1, count) end, "count must be")
    expect.fails(function() inventory.remove(state.a, { { item = "nail", count = 1 }, { item = "nail", count = count } }) end, "[2].count must be")
  end
  expect.equal({ slots(state.a), slots(state.b) }, { "nail4 - - -", "- - -" })
end)

test("other mistakes are named", function()
  fill(state.a, "- - - nail1")
  expect.fails(function() inventory.get(state.a, 5) end, "slot must be from 1 to 4")
  expect.fails(function() inventory.add(world.spawn{}, "nail") end, "has no slots")
  expect.fails(function() inventory.count({ state.a, state.a }, "nail") end, "in the list twice")
  expect.fails(function() inventory.add(state.a, "nail", 1, { parts = {} }) end, "data.parts must be a boolean, a number or a string")
  expect.fails(function() inventory.resize(state.a, 3) end, "in use")
  expect.fails(function() inventory.resize(state.a, 1e6) end, "from 1 to 10000")
  expect.fails(function() inventory.set_data(state.a, 1, {}) end, "slot 1 is empty")
  expect.equal(slots(inventory.resize(state.a, 5)), "- - - nail1 -")
end)

test("a container that is destroyed cannot swallow items", function()
  fill(state.a, "nail4")
  fill(state.b, "rope2")
  state.b:destroy()
  expect.equal(inventory.transfer(state.b, 1, state.a, 1), 0, "no swap into it")
  expect.fails(function() inventory.transfer(state.a, 1, state.b) end, "destroyed")
  expect.fails(function() inventory.add({ state.b, state.a }, "nail") end, "destroyed")
  expect.equal(inventory.transfer(state.b, 1, state.a), 2, "it can still be emptied")
end)
