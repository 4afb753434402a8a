-- The castaway: walking and acting.
local interaction = require("lib.harvest.interaction")
local screen = require("lib.harvest.screen")
local tools = require("lib.harvest.tools")

define("sheet", "castaway", { image = "castaway.png", w = 32, h = 32 })

for row, facing in ipairs({ "down", "up", "right", "left" }) do
  for action, clip in pairs({
    idle = { frames = { 0, 1 }, duration = 0.55, loop = true },
    walk = { frames = { 2, 3, 4, 5 }, duration = 0.12, loop = true, events = { step = { 0, 2 } } },
    swing = { frames = { 6, 7, 8, 9 }, duration = { 0.07, 0.13, 0.1, 0.12 }, events = { hit = 2 } },
    gather = { frames = { 10, 11, 12 }, duration = { 0.1, 0.2, 0.1 } },
  }) do
    clip.sheet, clip.row = "castaway", row - 1
    define("clip", action .. "_" .. facing, clip)
  end
end

define("clip", "wave", { sheet = "castaway", frames = { 13, 14 }, duration = 0.28, loop = true })

--- How fast the castaway walks, in pixels a second.
---@param _player Entity
---@return number
function rules.walk_speed(_player)
  return tune.player.speed
end

-- Tools go to the hotbar first, and all else to the backpack.
wrap("harvest_containers", function(inner, actor, item)
  return defs.item[item] and defs.item[item].tool_type and { actor.hotbar, actor.backpack } or inner(actor, item)
end, -100)

on("start", function()
  local backpack, hotbar = inventory.resize(world.spawn{}, 24), inventory.resize(world.spawn{}, 8)
  local player = world.spawn{
    x = 600, y = 625, clip = "idle_down", origin_y = 29 / 32, layer = "things", tags = { "camp" },
    body = { radius = 4, fixed_angle = true, friction = 0, collides = { "obstacle" }, silent = true },
    facing = "down", aim_x = 0, aim_y = 1, backpack = backpack, hotbar = hotbar, bags = { backpack, hotbar }, chosen = 1,
  }
  player.shadow = world.spawn{ sprite = "shadow.png", scale = 0.6, layer = "ground" }
  player.shadow:attach(player)
  state.player, camera.zoom = player, 3
  camera.follow(player, { y = -8, smoothing = 0.18 })
  camera.snap()
end)

---@param player Entity
---@param x number
---@param y number
local function face(player, x, y)
  local length = math.sqrt(x * x + y * y)
  player.aim_x, player.aim_y = x / length, y / length
  if math.abs(x) >= math.abs(y) * 0.9 then
    player.facing = x < 0 and "left" or "right"
  else
    player.facing = y < 0 and "up" or "down"
  end
end

on("update", function()
  local player, x, y = state.player, 0, 0
  if state.phase ~= "ashore" then
    return
  end
  if not player.busy and not screen.is_open() then
    x, y = input.vector("left", "right", "up", "down")
    if x ~= 0 or y ~= 0 then
      face(player, x, y)
    end
    if input.pressed("interact") then
      interaction.act(player)
    elseif input.pressed("swing") or player.swinging_on and input.down("swing") then
      tools.swing(player)
      player.swinging_on = true
    end
  end
  -- A held button goes on swinging, unless it was first pressed on a widget.
  player.swinging_on = input.down("swing") and player.swinging_on or nil
  if state.phase ~= "ashore" then
    return
  end
  local speed = player.busy and 0 or rules.walk_speed(player)
  player.vx, player.vy = x * speed, y * speed
  if not player.busy then
    player.clip = ((x ~= 0 or y ~= 0) and "walk_" or "idle_") .. player.facing
  end
end)
