-- Names that were free to take: globals, modules, kinds, events, entity fields and additions to the standard library.
local fair = require("fair")
local json, grid, noise = require("json"), require("grid"), require("noise")

light = { level = 3 }
task = { "sweep", "paint" }
bit, csv, os, debug, picture, animation, utf8, package, module = 1, "a,b", "fairOS", false, "frame", "wave", true, "parcel", "west"

function random(n) return math.random(n, n) end
function cache(value) return { value } end
function load(cart) return cart .. " is loaded" end
function string.shout(text) return text:upper() .. "!" end
function math.round(x) return math.floor(x + 0.5) end

define("font", "poster", { size = 40, face = "bold", ink = "#ff0000" })
define("font", "small_print", { extends = "poster", size = 8 })
define("light", "lamp", { watts = 40 })
define("filter", "tea", { mesh = 2 })
define("sound", "bell", { file = "breakout:select.wav" })
define("animation", "wave", { steps = { 1, 2, 3 } })
define("menu", "lunch", { soup = true })
validate("font", function(def)
  if def.size <= 0 then return "size must be positive", "size" end
end)

local Purse = class("Purse")
function Purse:add(coins) self.coins = self.coins + coins end

on("start", function()
  state.purse = setmetatable({ coins = 0 }, Purse)
  state.lamp = world.spawn { def = defs.light.lamp, light = 2, task = "glow", sound = "hum", grid = { 1, 2 }, path = "north", player = 1 }
  state.lamp:after(1.5, "loaded", 5)
  after(0.25, "saved", 2)
  state.never = after(0.5, "saved", 100)
  state.never:cancel()
end)

on("saved", function(coins) state.purse:add(coins) end)

on("loaded", function(lamp, coins)
  state.purse:add(coins)
  assert(state.purse.coins == 7 and state.never:remaining() == nil)
  assert(lamp.watts == 40 and lamp.light == 2 and lamp.task == "glow" and lamp.grid[2] == 2 and lamp.path == "north")
  assert(json.encode(task) == "<sweep,paint>" and grid.new(4).size == 4 and noise.level == 11)
  assert(light.level == 3 and bit == 1 and csv == "a,b" and os == "fairOS" and debug == false and picture .. animation == "framewave")
  assert(utf8 == true and package .. module == "parcelwest")
  assert(random(6) == 6 and cache(2)[1] == 2 and load("hay") == "hay is loaded")
  assert(string.shout("hey") == "HEY!" and math.round(2.5) == 3)
  assert(defs.font.small_print.face == "bold" and defs.font.small_print.size == 8 and defs.filter.tea.mesh == 2)
  fair.finish("names")
end)
