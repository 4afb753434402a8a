-- The weapon in a hero's hand, and the arc that it cuts.
local style = require("show.style")

local HAND_HEIGHT = 3
local SWEEP_SECONDS, SETTLE_SECONDS = 0.07, 0.22
local RESTING = -55 -- degrees from the aim

---@param hero Hero
---@return number degrees
local function aim(hero)
  return math.deg(math.atan2(hero.aim_y, hero.aim_x))
end

---Returns how far a weapon is turned from the aim, and how far it is pushed along it.
---@param hero Hero
---@param weapon Weapon
---@return number degrees, number pixels
local function stroke(hero, weapon)
  local since = state.seconds - (hero.swung_at or -1)
  local settled = math.min(1, math.max(0, since - SWEEP_SECONDS) / SETTLE_SECONDS) ^ 2
  local drawn = hero.wound_at and math.min(1, (state.seconds - hero.wound_at) / weapon.windup) or 0
  if weapon.style == "thrust" then return 0, (weapon.reach - 18) * (1 - settled) - 6 * drawn end
  if weapon.style == "shoot" then return -30 * drawn, -4 * (1 - settled) end
  local swept = weapon.arc * (0.1 + 0.55 * math.min(1, since / SWEEP_SECONDS))
  return swept + (RESTING - swept) * settled - 75 * drawn, 5 * (1 - settled)
end

on("attack_began", function(hero) hero.wound_at = state.seconds end)
on("dashed", function(hero) hero.wound_at = nil end)

on("swung", function(hero, weapon, strong)
  hero.wound_at, hero.swung_at = nil, state.seconds
  if weapon.style == "shoot" then return end
  local reach, thrust = weapon.reach * (1 + hero.stats.reach), weapon.style == "thrust"
  local cut = world.spawn {
    clip = thrust and "effects.thrust" or "effects.slash", layer = "glow", angle = aim(hero), flip_y = hero.aim_x < 0, lifetime = 0.18,
    scale = reach / (thrust and 46 or 27), color = strong and style.GOLD or nil,
  }
  local ahead = thrust and reach / 2 or 0
  cut:attach(hero, { x = hero.aim_x * ahead, y = hero.aim_y * ahead - HAND_HEIGHT })
end)

on("draw", function()
  for _, hero in ipairs(state.heroes or {}) do
    local weapon = defs.item[hero.worn.weapon]
    if weapon and not hero.down then
      local x, y = draw.position(hero)
      local turn, push = stroke(hero, weapon)
      local side = hero.aim_x < 0 and -1 or 1
      local angle, out = aim(hero) + turn * side, 4 + push
      local sprite, frame = style.icon(weapon)
      -- Icons point to the top right, and are held by the bottom left.
      draw.sprite(sprite, x + hero.aim_x * out, y + hero.aim_y * out - HAND_HEIGHT, {
        frame = frame, layer = "actors", order = hero.aim_y > -0.4 and 1 or 0, alpha = hero.alpha,
        angle = angle + 45 * side, flip_y = side < 0, origin_x = 0.2, origin_y = 0.8,
      })
    end
  end
end)
