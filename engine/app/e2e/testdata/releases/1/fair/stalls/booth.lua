-- Widgets, translation and the HUD modules.
local fair = require("fair")
local dialog = require("lib.hud.dialog")
local keys = require("lib.hud.keys")
local words = require("lib.hud.words")
local cues = require("lib.cues")

define("theme", "default", { panel = "#202040", accent = "#ffd166", radius = 4, accept_sound = "breakout:select.wav" })
define("particles", "confetti", { count = 6, lifetime = { 0.2, 0.4 }, color = { "#f00", "#0f0" }, gravity = 50, end_scale = 0.5 })
cues { stall_finished = "defense:coin.wav", duck_hit = { sound = "breakout:hit.wav", burst = "confetti", shake = 2 } }

state.booth = { open = false, loud = false, price = 3, hat = "straw" }

local function open()
  state.booth.open = true
  words.banner(tr("Open"), "Roll up")
  words.float("Welcome", 480, 200, { color = "#ffd166", seconds = 0.5 })
end

on("ui", function()
  local booth = state.booth
  ui.panel({ anchor = "top_left", w = 260, gap = 4, padding = 8 }, function()
    ui.label(tr("Tickets: {1}", state.tickets), { font = "mono", text_size = 18 })
    ui.label("[b]2 for 1[/b]")
    booth.loud = ui.toggle("Loud", booth.loud)
    booth.price = ui.slider("Price", booth.price, 1, 5, 1)
    booth.hat = ui.choice("Hat", booth.hat, { "straw", "top" })
    ui.bar(#fair.waiting() / #fair.STALLS, { color = "#7de3a0" })
    ui.space(4)
    ui.group({ layout = "row" }, function()
      booth.sold = ui.cell({ id = "wood", w = 48, h = 48, draggable = true }, function() ui.image("outpost:wood.png", { w = 32 }) end) or booth.sold
      keys.hint("Space", "A", keys.pick("Jump", "Hop"))
    end)
  end)
  ui.tooltip("wood", { w = 120 }, function() ui.label("Firewood") end)
  if not booth.open then
    dialog({ anchor = "right", w = 300 }, "Fair", { "Nine stalls" }, { { tr("Open"), open } })
  elseif booth.loud and booth.sold then
    fair.finish("booth")
  end
end)
