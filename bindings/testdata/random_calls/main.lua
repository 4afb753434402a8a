-- The game that the random calls run in. The test writes calls.lua.
-- Everything is named "a" or "b", so that a string argument can be valid without knowing what it names.
define("sheet", "a", { file = "a.json" })
define("clip", "a", { sheet = "a", frames = 4, duration = 0.05, events = { a = { 0, 2 } } })
define("font", "a", { file = "a.fnt", crisp = true })
define("layer", "a", { order = 1 })
define("item", "a", { stack_limit = 5, weight = 2 })
define("light_source", "a", { shadows = true })
define("picture_filter", "a", { layer = "a", bloom = 1 })
define("particles", "a", {})
define("audio_bus", "a", { ducks = { music = 0.5 } })
define("overlay", "a", {})
define("pause_entry", "a", { label = "A" })
define("clip", "c", { file = "a.gltf", events = { a = 0.1 } })
define("model", "a", { parts = { { file = "a.gltf" }, { w = 6, h = 0.5 }, { shape = "ramp", x = 2, w = 2 } } })
define("a", "a", { hp = 3, shape = "circle", radius = 9, tags = { "a" } })
function rules.a() end

state.kept = {}

-- Returns a value as text, exactly and in the order of pairs.
function show(value, depth)
  depth = depth or 0
  if type(value) == "number" then
    return value == 0 and tostring(1 / value > 0 and "0" or "-0") or ("%.17g"):format(value)
  elseif type(value) == "function" then
    return "function"
  elseif type(value) ~= "table" then
    return tostring(value)
  elseif depth == 3 or value == state then
    return "table"
  end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = show(key, depth + 1) .. "=" .. show(item, depth + 1)
  end
  return "{" .. table.concat(parts, " ") .. "}"
end

local function keep(kind, value)
  if type(value) == "userdata" then
    state.kept[kind] = state.kept[kind] or {}
    table.insert(state.kept[kind], value)
  end
end

local function report(number, kind, ok, ...)
  if ok and kind then
    keep(kind, (...))
  end
  print(("call %d %s %s"):format(number, ok and "gave" or "refused:", show { ... }))
end

local skipped = {}

function skip(number)
  skipped[number] = true
end

-- Makes one call, and prints what came of it. A result of the given kind is kept for later calls.
function try(number, kind, call)
  if not skipped[number] then
    report(number, kind, pcall(call))
  end
end

-- Returns an earlier result, which may have been destroyed since.
function kept(kind, n)
  local all = state.kept[kind] or {}
  return all[#all - n % math.max(1, #all)]
end

-- Returns a living entity.
function living(n)
  local all = world.all()
  return all[1 + n % math.max(1, #all)]
end

-- Adds entities on which most functions work.
function populate()
  local cells = grid.new(9, 9):fill(1, 0, 6, 9, 1):set(4, 5, 2)
  cells:solid { tiles = { [2] = "slope_up" } }
  keep("Grid", cells)
  keep("Grid", cells:flow { 1, 1 })
  keep("Stream", random.new(1))
  keep("Player", input.player(1))
  keep("Timer", after(0.3, "a"))
  keep("Task", task.spawn(function() task.wait(0.3) end))
  keep("Tween", world.spawn({}):tween({ x = 9 }, 0.3))
  for i, kind in ipairs { "dynamic", "kinematic", "static", "dynamic", "kinematic" } do
    local body = { type = kind, w = i == 3 and 200 or 30, h = 20, category = "a" }
    local e = world.spawn { x = 12 * i, y = 15 * i, sprite = "a", tags = { "a" }, body = body }
    inventory.resize(e, 3)
    inventory.add(e, "a", 7)
    space.set(e, i == 3 and { model = "a", blocks = "all" } or { model = "a", x = i - 3, y = 1, mover = kind == "kinematic" and {} })
    if i == 1 then
      e:play("c")
      e:play("a.0", 1, 0.3)
    end
    if kind == "kinematic" then
      mover.add(e)
    end
    keep("Entity", e)
    if i == 4 then
      keep("Entity", physics.spring(kept("Entity", 3), e, { stiffness = 20 }))
      keep("spring", kept("Entity", 0))
    end
    keep("Sound", audio.play("a.wav", { loop = true, follow = i % 2 == 0 and e or nil }))
  end
end

-- The calls of each tick, by the event that makes them.
CALLS = { ui = {}, update = {}, late_update = {}, draw = {} }

function at(tick, event, call)
  CALLS[event][tick] = CALLS[event][tick] or {}
  table.insert(CALLS[event][tick], call)
end

for event, ticks in pairs(CALLS) do
  on(event, function()
    for _, call in ipairs(ticks[game.tick] or {}) do
      call()
    end
  end)
end

function listen(event)
  on(event, function(...) print("event " .. event .. " " .. show { ... }) end)
end

require("calls")
