-- Sounds, dust and floating words. Nothing here changes how the game goes.
local colors = require("look")
local items = require("lib.harvest.items")
local piles = require("lib.harvest.piles")

define("particles", "dust", {
  look = { layer = "air" }, color = { "#fbebbbc0", "#e8c98ac0" }, count = 14, size = { 3, 7 }, lifetime = { 0.4, 0.8 }, speed = { 12, 45 },
  damping = 3, w = 18, h = 8, end_scale = 1.6,
})
define("particles", "wake", {
  look = { shape = "rect", layer = "ground" }, rate = 45, size = { 1.5, 3 }, lifetime = { 0.9, 1.6 }, speed = { 2, 9 }, w = 52, h = 22,
})

for event, sound in pairs({
  tool_swung = "swing.wav", resource_toppled = "creak.wav", stack_moved = "place.wav", pile_dropped = "place.wav", crafted = "craft.wav",
  craft_refused = "wrong.wav", inventory_opened = "open.wav", inventory_closed = "open.wav", raft_placed = "thud.wav", raft_launched = "launch.wav",
}) do
  on(event, function() audio.play(sound) end)
end

on("start", function() audio.music("music.wav", { volume = 0.55 }) end)

on("clip_event", function(_, name)
  if name == "step" then
    audio.play("step.wav", { pitch = 0.9 + game.tick % 5 * 0.05 })
  end
end)

---Floats a line up from over the castaway, pushing earlier ones out of its way.
---@param text string
---@param color string
---@param icon? string
local function say(text, color, icon)
  local x, y = state.player.x - 14, state.player.y - 34
  local earlier = world.all("words")
  for i = #earlier, 1, -1 do
    earlier[i].y = math.min(earlier[i].y, (earlier[i + 1] and earlier[i + 1].y or y) - 9)
  end
  local words = world.spawn{
    x = x, y = y, vy = -9, text = text, text_size = 7, font = "bold", color = color, outline = colors.outline, line_width = 0.8,
    origin_x = 0, layer = "air", tags = { "words" },
  }
  words:tween({ alpha = 0 }, 0.3, { delay = 1.1, destroy = true })
  if icon then
    local picture = world.spawn{ sprite = icon, w = 32 / 3, h = 32 / 3, layer = "air" }
    picture:attach(words, { x = -7 })
    picture:tween({ alpha = 0 }, 0.3, { delay = 1.1 })
  end
end

on("items_gained", function(_, item, count)
  say(tr("+{1} {2}", count, items.name(item)), colors.good, piles.icon(item))
  audio.play("collect.wav")
end)

on("harvest_refused", function(_, _, needed)
  world.clear("words")
  say(tr("Needs: {1}", needed and needed.name or "?"), colors.lacking, needed and needed.icon)
  audio.play("wrong.wav")
end)

for _, event in ipairs({ "items_overflowed", "pile_left" }) do
  on(event, function() say(tr("No room!"), colors.lacking) end)
end

on("resource_hit", function(_, _, tool)
  if tool.tool_type ~= "hand" then
    fx.shake(1.5, 0.12)
  end
end)

on("resource_shattered", function(resource)
  if resource.tool_type ~= "hand" then
    audio.play("crumble.wav")
    fx.burst("dust", resource.x, resource.y)
    fx.shake(4)
  end
end)

on("fallen_landed", function(fallen)
  local side = fallen.angle > 0 and 1 or -1
  fx.burst("dust", fallen.x + side * 25, fallen.y)
  fx.burst("leaves", fallen.x + side * 50, fallen.y - 4, { count = 24 })
  fx.shake(4, 0.3)
  audio.play("thud.wav")
end)

on("raft_placed", function(raft) fx.burst("dust", raft.x, raft.y + 8, { count = 30 }) end)

on("raft_launched", function(raft) raft.emitter = "wake" end)
