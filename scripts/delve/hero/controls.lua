-- Whose input a hero obeys, and where it aims.
local cave = require("cave")

local LOCK_MARGIN = 26

local controls = {}

---A lone hero obeys every device, so that a player can change from keys to a gamepad at any time.
---@param hero Hero
---@return Player
function controls.of(hero)
  return #state.heroes > 1 and input.player(hero.number) or input --[[@as Player]]
end

---The foe that a hero turns to when its player does not aim: the nearest in the open, and mites only when they are close.
---@param hero Hero
---@param range number
---@return Creature?
function rules.aim_target(hero, range)
  local mite, gap = world.nearest(hero.x, hero.y, range, "mite")
  if mite and gap < 14 then return mite --[[@as Creature]] end
  for _, monster in ipairs(world.in_circle(hero.x, hero.y, range + LOCK_MARGIN, "monster", { with = "foe" })) do
    if not monster.shielded and cave.clear_between(hero, monster) then return monster --[[@as Creature]] end
  end
  return mite --[[@as Creature?]]
end

---Aims by the right stick, or else the mouse, or else at a foe, or else the way that the hero walks.
---@param hero Hero
---@param player Player
---@param dx number
---@param dy number
function controls.aim(hero, player, dx, dy)
  -- Walking by keys makes the device the keyboard, so the mouse keeps the aim until a key attacks.
  if player.device == "mouse" or player.pressed("attack") then hero.by_mouse = player.device == "mouse" end
  local x, y = player.vector("aim_left", "aim_right", "aim_up", "aim_down")
  if x * x + y * y < 0.1 then
    if hero.by_mouse then
      x, y = camera.to_world(player.pointer())
      x, y = x - hero.x, y - hero.y + 6
    else
      local target = rules.aim_target(hero, defs.item[hero.worn.weapon].reach)
      if target then x, y = world.toward(hero, target) else x, y = dx, dy end
    end
  end
  local length = math.sqrt(x * x + y * y)
  if length == 0 then return end
  hero.aim_x, hero.aim_y = x / length, y / length
  if math.abs(x) > 0.1 * length then hero.flip_x = x < 0 end
end

return controls
