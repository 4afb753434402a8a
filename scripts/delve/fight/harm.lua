-- Damage, knockback and healing, for heroes and monsters alike.
local cave = require("cave")
local impacts = require("fight.impacts")
local pace = require("pace")

local REEL_SECONDS = 0.16

local harm = {}

---The health that a blow takes from a hero or a monster.
---@param target Creature
---@param blow Blow
---@return number
function rules.blow_damage(target, blow)
  local armor = target.kind == "hero" and math.min(target.stats.armor, 0.7) or 0
  return math.max(1, math.floor(blow.damage * (1 - armor) + 0.5))
end

---The speed at which a blow throws its victim.
---@param target Creature
---@param blow Blow
---@return number
function rules.blow_knockback(target, blow)
  return (blow.knockback or 0) / (target.mass or 1)
end

---@param target Creature
---@param blow Blow
local function throw(target, blow)
  local from = blow.x and blow or blow.source
  local speed = rules.blow_knockback(target, blow)
  if not from or speed == 0 then return end
  local dx, dy = world.toward(from --[[@as Entity]], target)
  target.vx, target.vy = dx * speed, dy * speed
end

---@param target Creature
---@param blow Blow
---@return number amount
local function wound(target, blow)
  local amount = rules.blow_damage(target, blow)
  target.hp = math.max(0, target.hp - amount)
  -- A hero or a monster has lost health.
  emit("damaged", target, amount, blow.source)
  return amount
end

---@param hero Hero
---@param blow Blow
---@return boolean landed
local function strike_hero(hero, blow)
  if hero.grace > 0 or state.descending or state.phase ~= "playing" then return false end
  if hero.dodge > 0 then
    if not blow.light and not hero.has_dodged then
      hero.has_dodged = true
      -- A dash has carried a hero through a blow.
      emit("dodged", hero)
    end
    return false
  end
  wound(hero, blow)
  if not blow.light then
    hero.grace, hero.reeling = tune.hero.grace, REEL_SECONDS
    throw(hero, blow)
    pace.hit_stop(2)
  end
  if hero.hp == 0 then
    hero.down, hero.near, state.killer = true, nil, blow.cause or blow.source and blow.source.name
    hero:set_tag("standing", false)
    -- A hero has no health left. The run is lost when none stands.
    emit("hero_fell", hero)
  end
  return true
end

---@param monster Monster
---@param blow Blow
---@return boolean landed
local function strike_monster(monster, blow)
  if monster.shielded then
    impacts.clang(monster.x, monster.y)
    return false
  end
  local amount = wound(monster, blow)
  if monster.hp == 0 then
    local killer = blow.source
    monster:set_tag("foe", false)
    -- A monster or a mite has been killed. The killer may be nil.
    emit("died", monster, killer)
  end
  if not blow.light and monster:has_tag("monster") and (monster.hp == 0 or rules.staggers(monster, amount)) then
    steer.stop(monster)
    throw(monster, blow)
    -- A blow has interrupted a monster.
    if monster.hp > 0 then emit("staggered", monster) end
  end
  return true
end

---Deals a blow to a hero or a monster.
---@param target Creature
---@param blow Blow
---@return boolean landed False if the target is dead, dodging or otherwise safe
function harm.strike(target, blow)
  if not target:alive() or target.hp <= 0 then return false end
  if blow.source and not blow.source:alive() then blow.source = nil end
  if target.kind == "hero" then return strike_hero(target --[[@as Hero]], blow) end
  return strike_monster(target --[[@as Monster]], blow)
end

---Returns the creatures whose outlines reach into a circle, with no wall between them and its middle.
---@param tag "standing"|"foe" Heroes, or monsters and mites
---@param x number
---@param y number
---@param range number
---@return Creature[]
function harm.within(tag, x, y, range)
  local middle, found = { x = x, y = y }, {}
  local function gather(candidates)
    for _, creature in ipairs(candidates) do
      local _, _, distance = world.toward(middle, creature)
      if distance <= range + creature.size and cave.clear_between(middle, creature) then found[#found + 1] = creature end
    end
  end
  -- Mites are many and small, so they get a search of their own with no margin for size.
  gather(world.in_circle(x, y, range + 24, tag, { without = "mite" }))
  if tag == "foe" then gather(world.in_circle(x, y, range + 2, "foe", { with = "mite" })) end
  return found
end

---Deals a blow to all the heroes, or all the foes, in a circle.
---@param tag "standing"|"foe"
---@param x number
---@param y number
---@param range number
---@param blow Blow
function harm.area(tag, x, y, range, blow)
  blow.x, blow.y = x, y
  for _, creature in ipairs(harm.within(tag, x, y, range)) do harm.strike(creature, blow) end
end

---@param target Creature
---@param amount number
---@return boolean healed False if it is dead or whole
function harm.heal(target, amount)
  amount = math.min(amount, target.max_hp - target.hp)
  if target.hp <= 0 or amount <= 0 then return false end
  target.hp = target.hp + amount
  -- A hero or a monster has gained health.
  emit("healed", target, amount)
  return true
end

return harm
