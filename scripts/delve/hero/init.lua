-- Turns each player's input into what their hero does.
local attack = require("hero.attack")
local controls = require("hero.controls")
local menu = require("menu")
local move = require("hero.move")
local pace = require("pace")
local pack = require("items.pack")
local places = require("places.spawn")
local things = require("things")
require("hero.lamp")
require("hero.revive")

local TIMERS = { "grace", "dodge", "dashing", "dash_wait", "attack_wait", "reeling", "swinging", "wants_attack", "wants_dash" }

---@param hero Hero
---@param walking boolean
---@return Pose
local function pose_of(hero, walking)
  if hero.dashing > 0 then return "dash" end
  if hero.reeling > 0 then return "hurt" end
  if hero.swinging > 0 then return "attack" end
  return walking and "walk" or "idle"
end

---@param hero Hero
---@param player Player
local function use_things(hero, player)
  hero.near = places.near(hero)
  if player.pressed("interact") and hero.near then rules.use_place(hero.near, hero) end
  if player.pressed("use") and hero.chosen then pack.use(hero, hero.chosen) end
  if player.pressed("cycle") then pack.cycle(hero) end
  if player.pressed("pack") then menu.open("pack", hero) end
end

---@param hero Hero
---@param dt number
local function act(hero, dt)
  local player = controls.of(hero)
  -- Presses are remembered for a moment, so that one made in a hit-stop or a cooldown is not lost.
  if player.pressed("attack") then hero.wants_attack = tune.hero.buffer end
  if player.pressed("dash") then hero.wants_dash = tune.hero.buffer end
  -- Holding repeats the attack, unless the press was the click that closed a menu.
  hero.holding = player.down("attack") and (hero.holding or player.pressed("attack"))
  use_things(hero, player)
  if dt == 0 then return end

  local dx, dy = player.vector("left", "right", "up", "down")
  controls.aim(hero, player, dx, dy)
  if hero.wants_dash > 0 and hero.dash_wait == 0 then move.dash(hero, dx, dy) end
  if (hero.wants_attack > 0 or hero.holding) and hero.attack_wait == 0 and hero.dashing == 0 then attack.begin(hero) end
  move.step(hero, dx, dy, dt)
  things.pose(hero, pose_of(hero, dx ~= 0 or dy ~= 0))
  for i = 1, #TIMERS do
    local left = hero[TIMERS[i]]
    if left > 0 then hero[TIMERS[i]] = math.max(0, left - dt) end
  end
end

on("update", function(dt)
  if not state.heroes then return end
  if state.menu and state.menu.kind == "pack" and input.pressed("pack") then return menu.close() end
  for _, hero in ipairs(state.heroes) do
    if hero.down or state.descending or state.phase ~= "playing" then
      hero.vx, hero.vy = hero.vx * 0.8, hero.vy * 0.8
      things.pose(hero, hero.down and "down" or "idle")
    elseif not pace.waiting() then
      act(hero, dt)
    end
  end
end)
