-- The Slag King sleeps in his hall until the braziers burn. His whole fight is one task, in three phases.
local attacks = require("monsters.king_attacks")
local cave = require("cave")
local dialogue = require("lib.dialogue")
local generate = require("cave.generate")
local harm = require("fight.harm")
local mind = require("monsters.mind")
local monsters = require("monsters.spawn")
local moves = require("monsters.moves")
local places = require("places.spawn")
local sight = require("cave.sight")
local things = require("things")
local warnings = require("fight.warnings")

local WAKING_DISTANCE = 90
local ROAR_SECONDS = 1.2

---Walls the hall in, with every hero inside.
---@param king Monster
local function seal_hall(king)
  local map, columns, rows = state.cave, generate.HALL_COLUMNS, generate.HALL_ROWS
  local x, y = map:cell(king.hall_x, king.hall_y)
  map:fill_oval(cave.BEDROCK, x, y, columns + 2, rows + 2):fill_oval(cave.FLOOR, x, y, columns, rows)
  local first = attacks.quarry(king)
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
  camera.lock(king.hall_x - across, king.hall_y - down - 4 * cave.CELL, 2 * across, 2 * down + 5 * cave.CELL)
end

---What the boss says before the fight. It waits.
---@param king Monster
function rules.boss_speech(king)
  local voice = { speaker = king.name, portrait = king.portrait, sound = king.voice, color = "#ff9a52" }
  task.call(dialogue.say, tr("Who lights my fires? {1}. A small name, for a small flame.", attacks.quarry(king).name), voice)
  task.call(dialogue.say, tr("The Ember is my heart now. Come and take it."), voice)
end

---@param king Monster
---@param phase integer
local function begin_phase(king, phase)
  king.phase, king.shielded = phase, true
  things.pose(king, "roar")
  -- The boss roars, and cannot be harmed until it has done.
  emit("boss_phase_began", king, phase)
  local helpers = king.phases[phase].helpers
  if helpers then warnings.circle(king.x, king.y, 44, ROAR_SECONDS) end
  task.wait(ROAR_SECONDS)
  king.shielded = false
  if not helpers then return end
  attacks.ring_of_fire(king, 18)
  for side = -1, 1, 2 do mind.wake(monsters.spawn(helpers, king.hall_x + side * 130, king.hall_y)) end
  task.call(moves.recover, king, 0.9)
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
  for number = 1, #king.phases do
    task.call(begin_phase, king, number)
    local turn = 0
    while king.hp > king.max_hp * king.phases[number].ends_at do
      local pattern = king.phases[number].attacks
      task.call(pattern[turn % #pattern + 1], king)
      turn = turn + 1
    end
  end
end

define("monster", "king", {
  name = tr("The Slag King"), boss = true, max_hp = 1700, size = 15, mass = 400, poise = 1e6, speed = 48, damage = 24,
  corpse_seconds = 2.5, glow = "#ff7a30", mind = reign,
  phases = {
    { ends_at = 2 / 3, attacks = { attacks.slam, attacks.volleys, attacks.slam, attacks.charge } },
    { ends_at = 1 / 3, attacks = { attacks.charge, attacks.slam, attacks.rain, attacks.volleys, attacks.slam }, helpers = "skeleton" },
    { ends_at = 0, attacks = { attacks.rain, attacks.charge, attacks.charge, attacks.slam, attacks.volleys, attacks.slam }, helpers = "wisp" },
  },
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
