-- The phases of a run (PLAYING, DEFEATED and STAGE_CLEAR), with its checkpoints and hazards.
local fighter = require("lib.action.fighter")
local health = require("lib.combat.health")
local heroes = require("heroes")
local zones = require("lib.action.zones")

local flow = {}

state.phase = "PLAYING"
state.seconds = 0
state.retries = 0

---@param phase string
local function enter(phase)
  state.phase = phase
  -- The run has moved to another phase.
  emit("phase_entered", phase)
end

---@param hero Entity
---@param place { x: number, y: number }
local function put_hero(hero, place)
  fighter.place(hero, place.x, place.y)
  fighter.protect(hero, tune.hero.mercy)
end

---Starts again at the entrance of the last zone, with full health. Cleared zones stay cleared.
function flow.retry()
  local checkpoint = state.stage.spawn
  for _, zone in ipairs(state.zones) do
    if zone.id == state.last_zone then checkpoint = zone.plan.entrance end
  end
  for _, hero in ipairs(heroes.all()) do
    put_hero(health.fill(hero), checkpoint)
  end
  world.clear("shockwave")
  zones.reset()
  camera.snap()
  state.retries, state.footing, state.partner_hp = state.retries + 1, nil, nil
  enter("PLAYING")
end

on("zone_locked", function(zone) state.last_zone = zone.id end)

on("died", function(e)
  if heroes.includes(e) then
    -- The hero has been down long enough; it is time to offer another try.
    e:after(1.3, "hero_fell")
  end
end)

on("hero_fell", function(hero)
  if hero.dead and not heroes.ally_of(hero) and state.phase ~= "DEFEATED" then enter("DEFEATED") end
end)

-- An edit of the map may have removed the ground that he last stood on.
on("stage_built", function() state.footing = nil end)

on("contact", function(area, e)
  if not (area:has_tag("hazard") and e:has_tag("fighter")) then
    return
  end
  -- A fighter has fallen into a hazard: x, y.
  emit("splashed", e.x, e.y)
  health.hurt(e, heroes.includes(e) and tune.hero.water_damage or e.hp)
  if not e.dead then put_hero(e, state.footing or state.stage.spawn) end
end)

---@param hero Entity
---@return boolean safe whether there is still ground to each side of him
local function on_firm_ground(hero)
  local ground, filter = mover.ground(hero), { tag = "ground" }
  return ground ~= nil and ground:has_tag("ground") and physics.ray(hero.x - 36, hero.y - 4, hero.x - 36, hero.y + 8, filter) ~= nil
    and physics.ray(hero.x + 36, hero.y - 4, hero.x + 36, hero.y + 8, filter) ~= nil
end

local function finish()
  for _, hero in ipairs(heroes.all()) do hero.pose = "cheer" end
  state.record = not progress.best_seconds or state.seconds < progress.best_seconds
  progress.best_seconds = state.record and state.seconds or progress.best_seconds
  -- The hero has cheered for long enough that a late press of jump will not press a menu button.
  state.cheering = after(0.8, "cheer_ended")
  enter("STAGE_CLEAR")
  game.report("won")
end

on("cheer_ended", function() state.cheering = nil end)

on("late_update", function(dt)
  local hero = heroes.leader()
  if state.phase ~= "PLAYING" or hero.dead then
    return
  end
  state.seconds = state.seconds + dt
  if game.tick % 6 == 0 and on_firm_ground(hero) then
    state.footing = { x = hero.x, y = hero.y }
  end
  if not zones.locked() and #physics.in_circle(hero.x, hero.y - 40, 1, { tag = "exit", sensors = true }) > 0 then
    finish()
  end
end)

return flow
