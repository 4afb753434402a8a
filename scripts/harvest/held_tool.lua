-- Draws the chosen tool in the castaway's hand. Any icon works if its handle is at the bottom left.
local tools = require("lib.harvest.tools")

local SIZE, GRIP_X, GRIP_Y = 16, 3.5, 12.5

-- For each frame of the castaway's sheet: where the hand is from the feet, and how the tool is turned.
local hands = {}
for x, y, angle, mirrored in asset.text("hands.txt"):gmatch("(%S+) (%S+) (%S+) (%S+)") do
  hands[#hands + 1] = { x = tonumber(x), y = tonumber(y), angle = tonumber(angle), side = mirrored == "1" and -1 or 1 }
end

on("draw", function()
  local player = state.player
  local tool = player and state.phase == "ashore" and (player.busy or { tool = tools.held(player) }).tool
  if not tool or tool.tool_type == "hand" or not tool.icon or not defs.item[tool.id] then
    return
  end
  -- It is drawn from the feet, so that it sorts with its holder, and moving its origin brings it up to the hand.
  local hand, x, y = hands[player.frame + 1], draw.position(player)
  local depth = player.y + (player.facing == "up" and -0.01 or 0.01)
  local sin, cos, rise = math.sin(math.rad(hand.angle)), math.cos(math.rad(hand.angle)), y + hand.y - depth
  draw.sprite(tool.icon, x, depth, {
    w = SIZE, h = SIZE, angle = hand.angle, flip_x = hand.side < 0, layer = "things",
    origin_x = (GRIP_X - hand.side * (hand.x * cos + rise * sin)) / SIZE, origin_y = (GRIP_Y - (rise * cos - hand.x * sin)) / SIZE,
  })
end)
