-- A hero's attack: a swing, which also digs and parries, or a shot.
local dig = require("cave.dig")
local flail = require("flail")
local harm = require("fight.harm")
local impacts = require("fight.impacts")
local pace = require("pace")
local shots = require("fight.shots")

local COMBO_SECONDS = 0.5
local LUNGE = 35
local HEAVY_DAMAGE = 20
local MITES_PER_SWING = 5

local attack = {}

---The blow that a hero's weapon deals.
---@param hero Hero
---@param weapon Weapon
---@param strong boolean Whether it ends a combo
---@return Blow
function rules.hero_blow(hero, weapon, strong)
  local power = (1 + hero.stats.power) * (strong and 2 or 1) * (hero.riposting and 1 + hero.stats.riposte or 1)
  return { damage = weapon.damage * power, knockback = weapon.knockback * (strong and 1.8 or 1), source = hero }
end

---Whether something lies in the arc of a swing. What is close or large needs less aim.
---@param hero Hero
---@param weapon Weapon
---@param thing Entity
---@return boolean
local function in_arc(hero, weapon, thing)
  local dx, dy, distance = world.toward(hero, thing)
  local slack = math.asin(math.min(1, (thing.size + 4) / math.max(distance, 1)))
  return dx * hero.aim_x + dy * hero.aim_y >= math.cos(math.min(math.pi, math.rad(weapon.arc / 2) + slack))
end

---@param hero Hero
---@param weapon Weapon
---@param blow Blow
local function swing(hero, weapon, blow)
  local reach = weapon.reach * (1 + hero.stats.reach)
  local met, mites, landed = false, 0, false
  for _, foe in ipairs(harm.within("foe", hero.x, hero.y, reach)) do
    local small = foe:has_tag("mite")
    if in_arc(hero, weapon, foe) and not (small and mites >= MITES_PER_SWING + weapon.damage / 2) then
      met = true
      if small then mites = mites + 1 end
      if harm.strike(foe, blow) and not small then landed = true end
    end
  end
  for _, shot in ipairs(world.in_circle(hero.x, hero.y, reach + 4, "hostile")) do
    if in_arc(hero, weapon, shot) then
      -- A swing has knocked a monster's shot out of the air.
      emit("parried", hero, shot)
      shots.stop(shot)
    end
  end
  for _, ball in ipairs(world.in_circle(hero.x, hero.y, reach + 8, "ball")) do
    if in_arc(hero, weapon, ball) then flail.bat(ball, hero.aim_x, hero.aim_y, blow.knockback) end
  end
  if weapon.style == "smash" then
    impacts.slam(hero.x + hero.aim_x * reach / 2, hero.y + hero.aim_y * reach / 2, reach / 2)
  end
  if landed then pace.hit_stop(blow.damage >= HEAVY_DAMAGE and 2 or 1) end
  if not met then dig.ahead(hero, weapon.dig) end
  if not landed then hero.vx, hero.vy = hero.vx + hero.aim_x * LUNGE, hero.vy + hero.aim_y * LUNGE end
end

---@param hero Hero
---@param weapon Weapon
local function release(hero, weapon)
  if hero.down then return end
  local in_time = state.seconds - hero.last_blow < weapon.cooldown + COMBO_SECONDS
  hero.chain, hero.last_blow = in_time and hero.chain + 1 or 1, state.seconds
  local strong = weapon.combo ~= nil and hero.chain % weapon.combo == 0
  local blow = rules.hero_blow(hero, weapon, strong)
  strong = strong or hero.riposting == true
  -- A hero's blow or shot has been let go. A strong one ends a combo or follows a dodge.
  emit("swung", hero, weapon, strong)
  hero.riposting = false
  if weapon.shot then
    if weapon.oil and state.oil < weapon.oil then blow.damage = blow.damage / 3 end
    state.oil = math.max(0, state.oil - (weapon.oil or 0))
    shots.fire(weapon.shot, hero, hero.aim_x, hero.aim_y, blow, weapon.reach * (1 + hero.stats.reach) + 30).dig = weapon.dig
  else
    swing(hero, weapon, blow)
  end
end

---@param hero Hero
function attack.begin(hero)
  local weapon = defs.item[hero.worn.weapon]
  local time = 1 / (1 + hero.stats.haste)
  hero.wants_attack, hero.attack_wait, hero.swinging = 0, weapon.cooldown * time, weapon.windup * time + 0.14
  hero.blow_due = hero:after(weapon.windup * time, release, weapon)
  -- A hero has begun an attack. The blow comes after the weapon's `windup`.
  emit("attack_began", hero, weapon)
end

return attack
