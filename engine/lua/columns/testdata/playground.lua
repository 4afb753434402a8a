-- What the random rules work on. The test puts them where the list is marked.
local pace, shared, sqrt = 1 / 60, 0, math.sqrt
local lazy = setmetatable({}, { __index = function() return state.wind end })
local Stats = { __eq = function(a, b) return a.power == b.power end }
gravity = 9.8

define("thing", "light", { armour = 1, heat = 0 })
define("thing", "heavy", { armour = 5, heat = 2 })

local function clamp(n, low, high)
  if n < low then return low elseif n > high then return high end
  return n
end
local function both(a, b) return a + b, a - b end
local function some(n) if n > 0 then return n, 1 end return n end
local function recurse(n) return n <= 0 and 0 or 1 + recurse(n - 1) end
local function counted(n) shared = shared + 1 return n end
local function old_style(...) return arg and arg.n or 0 end
local function strength(e) return e.hp * e.armour end
local function hurt(e, amount) if amount > 0 then e.hp = e.hp - amount end end
function rules.scaled(n) return n * tune.pull end
function rules.wrapped(n, e) return n + e.kind, 4 end
wrap("wrapped", function(inner, n, e) return inner(n * 2, e) end)
wrap("wrapped", function(inner, n, e)
  if n > 20 then return n end
  return inner(n, e)
end)

on("noted", function(e, n) table.insert(state.log, e.id .. " " .. tostring(n)) end)

local RULES = { --[[the list]] }

function populate(count)
  shared, sqrt = 3, math.sqrt
  state.wind, state.calm, state.costs, state.log = -2, false, { 10, 0, -0.5 }, {}
  state.twin = setmetatable({ power = 2 }, Stats)
  local all = {}
  for i = 1, count do
    all[i] = world.spawn {
      def = defs.thing[i % 5 == 0 and "heavy" or "light"], tags = { "thing", i % 7 == 1 and i < 30 and "few" or nil },
      x = math.random() * 200, y = math.random(-50, 50), vx = math.random(-2, 2), hidden = i % 4 == 0, body = i % 16 == 0 and { radius = 2 } or nil,
      hp = math.random(0, 9), heat = i % 11 > 0 and math.random() or nil, armour = i % 13 > 0 and 2 or nil, kind = math.random(3), name = i % 2 == 0 and "a" or "b",
      rare = i % 3 == 0 and i or nil, mixed = i % 6 > 0 and i, stats = setmetatable({ power = i % 3 }, Stats),
    }
  end
  for _, e in ipairs(all) do e.friend = all[math.random(count)] end
  state.leader = all[math.random(count)]
  if count % 4 == 0 then all[2]:destroy() end
  world.in_circle(0, 0, 1, "thing") -- makes an index, which must hear of each move
end

function with_each(number) world.each("thing", RULES[number]) end

function with_loop(number)
  for _, e in ipairs(world.all("thing")) do RULES[number](e) end
end

function findings()
  local near = 0
  for x = -100, 200, 50 do near = near * 3 + #world.in_circle(x, 0, 30, "thing") end
  return shared, near, #physics.in_circle(100, 0, 60)
end

function clear()
  for _, e in ipairs(world.all()) do e:destroy() end
end
