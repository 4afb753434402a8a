-- Sounds, dust and floating words. Nothing here changes how the game goes.
local colors = require("look")
local cues = require("lib.cues")
local items = require("lib.harvest.items")
local piles = require("lib.harvest.piles")
local words = require("lib.hud.words")

define("particles", "dust", {
  look = { layer = "air" }, color = { "#fbebbbc0", "#e8c98ac0" }, count = 14, size = { 3, 7 }, lifetime = { 0.4, 0.8 }, speed = { 12, 45 },
  damping = 3, w = 18, h = 8, end_scale = 1.6,
})
define("particles", "wake", {
  look = { shape = "rect", layer = "ground" }, rate = 45, size = { 1.5, 3 }, lifetime = { 0.9, 1.6 }, speed = { 2, 9 }, w = 52, h = 22,
})

cues {
  tool_swung = "swing.wav", resource_toppled = "creak.wav", stack_moved = "place.wav", pile_dropped = "place.wav", crafted = "craft.wav",
  craft_refused = "wrong.wav", harvest_refused = "wrong.wav", inventory_opened = "open.wav", inventory_closed = "open.wav",
  items_gained = "collect.wav", raft_launched = "launch.wav",
  raft_placed = { sound = "thud.wav", burst = "dust" },
  fallen_landed = { sound = "thud.wav", shake = 4 },
  resource_hit = { shake = 1.5, when = function(_, _, tool) return tool.tool_type ~= "hand" end },
  resource_shattered = { sound = "crumble.wav", burst = "dust", shake = 4, when = function(resource) return resource.tool_type ~= "hand" end },
}

on("start", function()
  audio.music("music.wav", { volume = 0.55 })
  words.banner(tr("Shipwrecked!"), tr("Make tools, build a raft and sail home."))
end)

on("clip_event", function(_, name)
  if name == "step" then
    audio.play("step.wav", { pitch = 0.9 + game.tick % 5 * 0.05 })
  end
end)

---@param text string
---@param color string
---@param icon? string
local function say(text, color, icon)
  words.float(text, state.player.x, state.player.y - 36, { color = color, icon = icon })
end

on("items_gained", function(_, item, count)
  say(tr("+{1} {2}", count, items.name(item)), colors.good, piles.icon(item))
end)

on("harvest_refused", function(_, _, needed)
  world.clear("words")
  say(tr("Needs: {1}", needed and needed.name or "?"), colors.lacking, needed and needed.icon)
end)

for _, event in ipairs({ "items_overflowed", "pile_left" }) do
  on(event, function() say(tr("No room!"), colors.lacking) end)
end

on("fallen_landed", function(fallen)
  local side = fallen.angle > 0 and 1 or -1
  fx.burst("dust", fallen.x + side * 25, fallen.y)
  fx.burst("leaves", fallen.x + side * 50, fallen.y - 4, { count = 24 })
end)

on("raft_launched", function(raft)
  world.spawn { emitter = "wake" }:attach(raft, { y = 8 })
  local sunset = world.spawn {
    shape = "rect", w = 480, h = 290, color = "#ffc060d8", gradient = "#a03888c0", layer = "ground", order = -1, alpha = 0,
  }
  sunset:attach(raft, { x = -10, y = -10 })
  sunset:tween({ alpha = 1 }, 5, { ease = "in_out" })
end)

-- A palm that would hide the castaway turns faint.
on("late_update", function()
  local player = state.player
  for _, palm in ipairs(world.in_circle(player.x, player.y + 36, 60, "resource.palm")) do
    local hiding = math.abs(palm.x - player.x) < 26 and math.abs(palm.y - player.y - 40) < 24 or nil
    if hiding ~= palm.faint then
      palm.faint = hiding
      palm:tween({ alpha = hiding and 0.5 or 1 }, 0.2)
    end
  end
end)
