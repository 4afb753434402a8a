-- Runs right, looking for ground with rays. It punches what is nearest, and jumps over attacks that it cannot interrupt.
-- With `--set bots=2`, it plays both heroes.
local GROUND = { categories = { "" } }
local REACH = 66

state.waited = 0

---@class Mind what the bot remembers of one hero
---@field leap integer ticks for which it still holds jump
---@field seen table<string, integer> ticks for which it has seen each enemy wind up
---@field landing? { entity: Entity, offset: number }

---@type Mind[]
state.minds = { { leap = 0, seen = {} }, { leap = 0, seen = {} } }

---@param dx number
local function steer(dx)
  bot.hold("right", dx)
  bot.hold("left", -dx)
end

---@param mind Mind
local function leap(mind)
  if bot.press("jump") then mind.leap = 22 end
end

---@param x number
---@param y number
---@return Hit? ground that is not under water
local function ground_at(x, y)
  local hit = physics.ray(x, y - 90, x, y + 110, GROUND)
  return hit and hit.distance > 0 and hit or nil
end

---@param hero Entity
---@param from number
---@return { entity: Entity, offset: number }? landing the middle of the next foothold, or a little way onto a long one
local function find_landing(hero, from)
  for x = from, from + 260, 4 do
    local hit = ground_at(x, hero.y)
    if hit then
      local far = x
      while far < x + 88 and ground_at(far + 4, hero.y) do far = far + 4 end
      return { entity = hit.entity, offset = (x + far) / 2 - hit.entity.x }
    end
  end
end

---@param hero Entity
---@param mind Mind
local function travel(hero, mind)
  local landing = mind.landing and mind.landing.entity:alive() and mind.landing
  if landing and (not mover.ground(hero) or mind.leap > 18) then
    steer((landing.entity.x + landing.offset - hero.x - hero.vx * 0.06) / 10)
    return
  end
  mind.landing = nil
  if not mover.ground(hero) then
    steer(1)
  elseif ground_at(hero.x + 22, hero.y) then
    steer(1)
    if mover.wall(hero) > 0 then leap(mind) end
  else
    landing = find_landing(hero, hero.x + 24)
    if landing and landing.entity.x + landing.offset - hero.x < 185 then
      mind.landing = landing
      steer(1)
      leap(mind)
    end
  end
end

---@param hero Entity
---@param mind Mind
---@return boolean
local function must_jump(hero, mind)
  for _, e in ipairs(world.all("hitbox")) do
    local gap = (hero.x - e.x) * (e.flip_x and -1 or 1)
    if not e:has_tag("player") and gap > 0 and gap < 50 + math.abs(e.vx) * 0.22 and math.abs(e.y - hero.y) < 40 then return true end
  end
  for _, e in ipairs(world.all("enemy")) do
    -- It reacts to the second frame of a wind-up, as a player would, and jumps late enough to be in the air for the blow.
    local winding = e.armour and e.swing and not e.swing.open and not e.swing.spent and e.frame % 8 == 1
    mind.seen[tostring(e.id)] = winding and (mind.seen[tostring(e.id)] or 0) + (world.speed > 0 and 1 or 0) or nil
    if winding and mind.seen[tostring(e.id)] > 7 and math.abs(hero.x - e.x) < 150 then return true end
  end
  return false
end

---@param hero Entity
---@param tag string
---@param within number
---@return Entity?
local function nearest(hero, tag, within)
  local best
  for _, e in ipairs(world.all(tag)) do
    local distance = math.abs(e.x - hero.x) + 2 * math.abs(e.y - hero.y)
    if not e.dead and distance < within then best, within = e, distance end
  end
  return best
end

---@param hero Entity
---@param target Entity
local function fight(hero, target)
  local dx, dy = target.x - hero.x, target.y - hero.y
  if math.abs(dx) > REACH or (dx < 0) ~= hero.flip_x then steer(dx) end
  if dy > 60 and mover.ground(hero) then
    bot.hold("down")
    bot.press("jump")
  elseif math.abs(dx) < REACH + 14 and math.abs(dy) < 70 and hero.vy >= 0 and math.random() < 0.5 then
    bot.press("attack")
  end
end

---@param hero Entity
---@param mind Mind
local function act(hero, mind)
  mind.leap = math.max(0, mind.leap - (world.speed > 0 and 1 or 0))
  bot.hold("jump", mind.leap)
  local target = nearest(hero, "enemy", 2000) or not mind.landing and nearest(hero, "crate", 100)
  local snack = not mind.landing and nearest(hero, "snack", 160)
  if must_jump(hero, mind) and mover.ground(hero) then
    leap(mind)
  elseif target then
    fight(hero, target)
  elseif snack then
    steer(snack.x - hero.x)
  elseif not world.first("gate") then
    travel(hero, mind)
  end
end

on("update", function(dt)
  local seen = game.state
  for number = 1, tune.bots do
    local hero = seen[number == 1 and "hero" or "partner"]
    bot.player(number)
    if hero and seen.phase == "PLAYING" then act(hero, state.minds[number]) end
  end
  if seen.phase ~= "PLAYING" then
    -- A pause on each screen, for anyone watching.
    state.waited = state.waited + dt
    if state.waited > 2 and bot.press("ui_accept") then state.waited = 0 end
  end
end)
