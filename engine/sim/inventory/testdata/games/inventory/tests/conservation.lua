-- Random operations against a ledger that only adding, taking and removing may change.
local ITEMS, NAMES = { "nail", "rope", "saw" }, { "a", "b", "c" }
local ROUNDS, OPERATIONS = 125, 200

-- A stream of the test's own, since a load would take math.random back to what followed that save.
local stream

local function roll(sides)
  stream = stream * 48271 % 2147483647
  return math.floor(stream / 2147483647 * sides) + 1
end

local function pick(list) return list[roll(#list)] end

local function place()
  local container = state[pick(NAMES)]
  return container, roll(inventory.size(container))
end

local function group()
  return roll(3) == 1 and { state.b, state.a } or state[pick(NAMES)]
end

local function some() return roll(2) == 1 and roll(13) - 1 or nil end

local operations = {}

function operations.add(ledger)
  local item, count = pick(ITEMS), roll(15) - 1
  if defs.item and defs.item[item] then
    local to, data = group(), roll(4) == 1 and { mark = roll(2) } or nil
    local room = inventory.room(to, item, data)
    local left = inventory.add(to, item, count, data)
    expect.equal(left, math.max(0, count - room))
    ledger[item] = ledger[item] + count - left
  end
end

function operations.take(ledger)
  local container, slot = place()
  local stack = inventory.take(container, slot, some())
  if stack then
    ledger[stack.item] = ledger[stack.item] - stack.count
  end
end

function operations.remove(ledger)
  local amounts = { { item = pick(ITEMS), count = roll(7) - 1 }, { item = pick(ITEMS), count = roll(4) - 1 } }
  for _, amount in ipairs(inventory.remove(group(), amounts) and amounts or {}) do
    ledger[amount.item] = ledger[amount.item] - amount.count
  end
end

function operations.transfer()
  local from, slot = place()
  local to, to_slot = place()
  inventory.transfer(from, slot, to, to_slot, some())
end

function operations.quick_transfer()
  local from, slot = place()
  inventory.transfer(from, slot, group(), nil, some())
end

function operations.onto_itself()
  local from, slot = place()
  inventory.transfer(from, slot, from, slot, some())
end

local MIX = { "add", "add", "take", "remove", "transfer", "transfer", "transfer", "transfer", "quick_transfer", "quick_transfer", "onto_itself" }

-- Reloads with new stack limits, and with some items undefined.
local function redefine()
  local lines = {}
  for _, item in ipairs(ITEMS) do
    local line = ("define('item', %q, { stack_limit = %d, stackable = %s })"):format(item, roll(12), tostring(roll(5) > 1))
    lines[#lines + 1] = roll(5) > 1 and line or nil
  end
  play.edit("items.lua", table.concat(lines, "\n"))
end

local function audit(ledger, after)
  for item, count in pairs(ledger) do
    expect.equal(inventory.count({ state.a, state.b, state.c }, item), count, after)
  end
end

for seed = 1, 5 do
  local name = "%d random operations, with saves, loads and reloads, make and lose no item (seed %d)"
  test(name:format(ROUNDS * OPERATIONS, seed), function()
    stream = seed * 104729
    local ledger, saves = { nail = 0, rope = 0, saw = 0 }, {}
    for round = 1, ROUNDS do
      for _ = 1, OPERATIONS do
        local operation = pick(MIX)
        operations[operation](ledger)
        audit(ledger, operation)
      end
      play.step()
      if round % 5 == 1 then
        saves[#saves + 1] = { number = play.save(), ledger = { nail = ledger.nail, rope = ledger.rope, saw = ledger.saw } }
      elseif round % 5 == 3 then
        local save = pick(saves)
        play.load(save.number)
        ledger = { nail = save.ledger.nail, rope = save.ledger.rope, saw = save.ledger.saw }
      else
        redefine()
      end
      audit(ledger, "round " .. round)
    end
  end)
end
