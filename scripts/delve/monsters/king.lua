-- The Slag King sleeps in his hall until the braziers burn. His whole fight is one task, in three phases.
local cave = require("cave")
local dialogue = require("lib.dialogue")
local generate = require("cave.generate")
local harm = require("fight.harm")
local mind = require("monsters.mind")
local monsters = require("monsters.spawn")
local moves = require("monsters.moves")
local places = require("places.spawn")
local shots = require("fight.shots")
local sight = require("cave.sight")
local things = require("things")
local warnings = require("fight.warnings")

local WAKING_DISTANCE = 90

---@param king Monster
---@return Hero
local function quarry(king)
  return world.nearest(king.x, king.y, 1e4, "standing") --[[@as Hero?]] or state.heroes[1]
end

---@param king Monster
---@param degrees number
---@param dx number
---@param dy number
local function breathe(king, dx, dy, degrees)
  dx, dy = things.turn(dx, dy, degrees)
  shots.fire("fireball", king, dx, dy, { damage = king.damage * 0.6, knockback = 110 })
end

---@param king Monster
---@param count integer
local function ring_of_fire(king, count)
  local offset = math.random(360)
  for i = 1, count do breathe(king, 1, 0, offset + 360 * i / count) end
end

---Walks at a hero, and brings the hammer down. Later, fire spreads from the blow.
---@param king Monster
local function slam(king)
  things.pose(king, "walk")
  for _ = 1, 20 do
    local dx, dy, distance = moves.face(king, quarry(king))
    if distance < 46 then break end
    king.vx, king.vy = dx * king.speed * 1.4, dy * king.speed * 1.4
    task.wait(0.1)
  end
  local dx, dy = moves.face(king, quarry(king))
  local x, y = king.x + dx * 26, king.y + dy * 26
  task.call(moves.wind_up, king, warnings.circle(x, y, 38, 0.85 - 0.08 * king.phase))
  emit("slammed", x, y, 38)
  harm.area("standing", x, y, 35, moves.blow(king, 300))
  if king.phase > 1 then ring_of_fire(king, 5 * king.phase) end
  task.call(moves.recover, king, 1)
end

---@param king Monster
local function volleys(king)
  for _ = 1, king.phase + 1 do
    local dx, dy = moves.face(king, quarry(king))
    task.call(moves.wind_up, king, warnings.lane(king, dx, dy, 56, 30, 0.5))
    for degrees = -36, 36, 18 do breathe(king, dx, dy, degrees) end
    task.wait(0.2)
  end
  task.call(moves.recover, king, 0.7)
end

---@param king Monster
---@param dx number
---@param dy number
---@return boolean
local function meets_wall(king, dx, dy)
  return cave.is_wall(king.x + dx * (king.size + 5), king.y + dy * (king.size + 5))
end

---@param king Monster
local function charge(king)
  local dx, dy = moves.face(king, quarry(king))
  task.call(moves.wind_up, king, warnings.lane(king, dx, dy, 220, 2 * king.size + 4, 0.75))
  local crashed = task.call(moves.rush, king, dx, dy, 280, 220, meets_wall)
  if crashed then emit("slammed", king.x, king.y, 30) end
  task.call(moves.recover, king, crashed and 1.6 or 0.8)
end

---@param king Monster
---@param x number
---@param y number
local function falling_slag(king, x, y)
  task.wait(warnings.circle(x, y, 22, 0.85).seconds)
  if king.hp <= 0 then return end
  emit("exploded", x, y, 22)
  harm.area("standing", x, y, 19, { damage = king.damage * 0.7, knockback = 160, source = king })
end

---@param king Monster
local function rain(king)
  things.pose(king, "roar")
  for _ = 1, 7 do
    for _, hero in ipairs(world.all("standing")) do task.spawn_for(king, falling_slag, hero.x + hero.vx * 0.3, hero.y + hero.vy * 0.3) end
    task.wait(0.4)
  end
  task.call(moves.recover, king, 0.8)
end

local PHASES = {
  { ends_at = 2 / 3, attacks = { slam, volleys, slam, charge } },
  { ends_at = 1 / 3, attacks = { charge, slam, rain, volleys, slam }, helpers = "skeleton" },
  { ends_at = 0, attacks = { rain, charge, charge, slam, volleys, slam }, helpers = "wisp" },
}

---Walls the hall in, with every hero inside.
---@param king Monster
local function seal_hall(king)
  local map, columns, rows = state.cave, generate.HALL_COLUMNS, generate.HALL_ROWS
  local x, y = map:cell(king.hall_x, king.hall_y)
  map:fill_oval(cave.BEDROCK, x, y, columns + 2, rows + 2):fill_oval(cave.FLOOR, x, y, columns, rows)
  local first = quarry(king)
  for _, hero in ipairs(state.heroes) do
    if cave.is_wall(hero.x, hero.y) or not cave.clear_between(hero, king) then hero.x, hero.y = first.x, first.y end
  end
  for _, monster in ipairs(world.all("monster")) do
    if monster ~= king then monster:destroy() end
  end
  king.shine = (columns + 2) * cave.CELL
  king:set_tag("fire")
  sight.disturb()
  local across, down = (columns + 2) * cave.CELL, (rows + 2) * cave.CELL
  camera.lock(king.hall_x - across, king.hall_y - down - cave.CELL, 2 * across, 2 * down + cave.CELL)
end

---What the boss says before the fight. It waits.
---@param king Monster
function rules.boss_speech(king)
  local voice = { speaker = king.name, portrait = king.portrait, sound = king.voice, color = "#ff9a52" }
  task.call(dialogue.say, tr("Who lights my fires? {1}. A small name, for a small flame.", quarry(king).name), voice)
  task.call(dialogue.say, tr("The Ember is my heart now. Come and take it."), voice)
end

---@param king Monster
---@param number integer
local function begin_phase(king, number)
  king.phase, king.shielded = number, true
  things.pose(king, "roar")
  -- The boss roars, and cannot be harmed until it has done.
  emit("boss_phase_began", king, number)
  task.wait(1.2)
  king.shielded = false
  local helpers = PHASES[number].helpers
  if not helpers then return end
  ring_of_fire(king, 18)
  for side = -1, 1, 2 do mind.wake(monsters.spawn(helpers, king.hall_x + side * 130, king.hall_y)) end
end

---@param king Monster
local function reign(king)
  king.hall_x, king.hall_y, king.phase = king.x, king.y, 1
  task.wait_until(function() return world.nearest(king.x, king.y, WAKING_DISTANCE, "standing") end)
  state.boss = king
  seal_hall(king)
  -- The hall is sealed, and the fight begins after the boss has spoken.
  emit("boss_woke", king)
  task.wait(0.5)
  task.call(rules.boss_speech, king)
  for number = 1, #PHASES do
    task.call(begin_phase, king, number)
    local turn = 0
    while king.hp > king.max_hp * PHASES[number].ends_at do
      local attacks = PHASES[number].attacks
      task.call(attacks[turn % #attacks + 1], king)
      turn = turn + 1
    end
  end
end

define("monster", "king", {
  name = tr("The Slag King"), boss = true, max_hp = 1700, size = 15, mass = 400, poise = 1e6, speed = 48, damage = 24,
  corpse_seconds = 2.5, glow = "#ff7a30", mind = reign,
})

on("unsealed", function()
  for _, monster in ipairs(world.all("monster")) do
    if monster.boss then mind.wake(monster --[[@as Monster]]) end
  end
end)

on("run_ended", function()
  if state.boss then mind.stop(state.boss) end
end)

on("died", function(monster)
  if not monster.boss then return end
  world.clear("hostile")
  world.clear("warning")
  for _, helper in ipairs(world.all("foe")) do harm.strike(helper --[[@as Monster]], { damage = helper.hp }) end
  state.boss = nil
  after(2, places.spawn, "ember", monster.x, monster.y, state.chance)
end)
