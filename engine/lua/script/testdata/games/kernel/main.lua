-- A little of each part of the kernel, for its tests to work with.
local Counter = class("Counter")
function Counter:bump() self.n = self.n + 1 return self.n end

state.log = {}
state.score = 0
state.nested = { a = 1, list = { 1, 2 } }
progress.runs = 0

define("unit", "base", { hp = 10, color = "#ff0000", stats = { speed = 1, armour = 2 }, drops = { "a", "b" }, greet = function() return "hi" end })
define("unit", "boss", { extends = "base", stats = { armour = 9 } })
patch("unit", "base", { hp = 20, stats = { speed = 5 }, drops = { "c" } })

function rules.double(n) return n * 2 end
wrap("double", function(inner, n) return inner(n) + 1 end)
wrap("double", function(inner, n) return inner(n) * 10 end, 5)
wrap("double", function(inner, n) return inner(n) + 2 end)

require("pack")

local function log(name)
  return function()
    if state.logging then table.insert(state.log, name) end
  end
end

for _, name in ipairs { "ui", "update", "late_update", "timer", "emitted" } do on(name, log(name)) end
on("start", function()
  state.counter = setmetatable({ n = 0 }, Counter)
  progress.runs = progress.runs + 1
end)
on("update", function(dt)
  state.dt = dt
  if state.logging then emit("emitted") end
  if input.pressed("jump") then state.jumps = (state.jumps or 0) + 1 end
  if input.double_tapped("jump") then state.doubles = (state.doubles or 0) + 1 end
  if input.single_tapped("jump") then state.singles = (state.singles or 0) + 1 end
end)
on("ui", function()
  if not state.menu then return end
  local m = state.menu
  ui.panel({ anchor = "center", w = 500 }, function()
    if ui.button(tr("One {1}", 1)) then m.clicked = "one" end
    if ui.button("Two") then m.clicked = "two" end
    ui.button("Off", { disabled = true })
    m.on = ui.toggle("Switch", m.on)
    m.level = ui.slider("Level", m.level or 5, 0, 10, 1)
    m.pick = ui.choice("Pick", m.pick or "a", { "a", "b", "c" })
  end)
end)
