-- Drop-in play for two: the second hero comes and goes with her player, the two stay together, and each gets the other up.
local fighter = require("lib.action.fighter")
local health = require("lib.combat.health")
local heroes = require("heroes")
local zones = require("lib.action.zones")

local ACTIONS = { "left", "right", "down", "jump", "attack" }
-- A hero arrives with a hop, so as not to be hidden behind the other.
local HOP = 560

---Puts a hero where the other is, or where that one last stood safely.
---@param hero Entity
---@param other Entity
local function bring(hero, other)
  local place = not (zones.locked() or mover.ground(other)) and state.footing or other
  fighter.place(hero, place.x, place.y)
  hero.vy = -HOP
  fighter.protect(hero, tune.hero.mercy)
  -- A hero has appeared beside the other: hero.
  emit("hero_arrived", hero)
end

local function join()
  local partner = fighter.spawn(defs.fighter.partner, state.hero.x, state.hero.y)
  partner:set_tag("player", true)
  partner.hp = math.min(partner.hp, state.partner_hp or partner.hp) -- leaving and coming back heals nothing
  state.partner, state.partner_idle = partner, 0
  bring(partner, state.hero)
end

local function leave()
  local partner = state.partner
  state.partner, state.partner_hp = nil, math.max(1, partner.hp)
  -- The second hero has left the stage: x, y.
  emit("partner_left", partner.x, partner.y)
  partner:destroy()
  if state.hero.dead then state.hero:after(0, "hero_fell") end
end

---@param player Player
---@param dt number
local function drop_out_if_idle(player, dt)
  state.partner_idle = state.partner_idle + dt
  for _, action in ipairs(ACTIONS) do
    if player.down(action) then state.partner_idle = 0 end
  end
  if state.partner_idle > tune.partner.idle then player.leave() end
end

on("update", function(dt)
  local player, playing = input.player(2), state.phase == "PLAYING"
  if state.partner and not player.connected then
    leave()
  elseif state.partner and playing then
    drop_out_if_idle(player, dt)
  elseif player.connected and playing and not state.hero.dead then
    join()
  end
end)

-- Outside a fight, the view goes with the leader, and whoever it would lose is brought along.
on("late_update", function()
  local leader = heroes.leader()
  local other = heroes.ally_of(leader)
  if other and mover.ground(leader) and not (leader.dead or zones.locked()) and leader.x - other.x > tune.partner.leash then
    bring(other, leader)
  end
end)

on("zone_locked", function(zone)
  local room = zone.plan.room
  for _, hero in ipairs(heroes.all()) do
    local ally = heroes.ally_of(hero)
    if ally and (hero.x < room.x or hero.x > room.x + room.w) then bring(hero, ally) end
  end
end)

on("died", function(e)
  if heroes.includes(e) and heroes.ally_of(e) then
    -- A hero has been down for long enough to be helped up.
    e.revival = e:after(tune.partner.revival, "hero_revived")
  end
end)

on("hero_revived", function(hero)
  local ally = heroes.ally_of(hero)
  hero.revival = nil
  if hero.dead and ally then
    health.fill(hero).hp = hero.max_hp / 2
    bring(hero, ally)
  end
end)

wrap("action_zone_players", function(inner)
  return state.partner and heroes.all() or inner()
end, -100)

-- Each enemy goes for the nearer hero.
wrap("action_enemy_target", function(inner, e)
  local leader = heroes.leader()
  local other = heroes.ally_of(leader)
  if not state.partner then
    return inner(e)
  end
  return other and math.abs(other.x - e.x) < math.abs(leader.x - e.x) and other or leader
end, -100)
