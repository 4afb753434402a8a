-- Enemies that come in waves, each when the last is dead. It suits any view, and knows an enemy only by `health.living`.
-- The game makes them: it defines `rules.spawn_enemy(point)`, which returns an entity, or nil for none.
local health = require("lib.combat.health")

local waves = {}

---@class SpawnPoint
---@field x number
---@field y number
---@field kind string
---@field wave? integer 1 if absent; numbers may be skipped

---@class Waves
---@field groups SpawnPoint[][] one for each wave
---@field number integer the current wave; 0 before the first
---@field members Entity[] the enemies of that wave
---@field pause number seconds until the next
---@field done? boolean

---The seconds before a wave comes.
---@param number integer
---@return number
function rules.wave_pause(number)
  return number == 1 and 0.5 or 0.9
end

---@param points SpawnPoint[]
---@return Waves run to keep in state, and to give to `waves.step`
function waves.start(points)
  local by_number, groups = {}, {}
  for _, point in ipairs(points) do
    by_number[point.wave or 1] = by_number[point.wave or 1] or {}
    table.insert(by_number[point.wave or 1], point)
  end
  for _, group in pairs(by_number) do
    groups[#groups + 1] = group
  end
  return { groups = groups, number = 0, members = {}, pause = rules.wave_pause(1) }
end

---@param run Waves
---@return Entity[]
function waves.living(run)
  local living = {}
  for _, e in ipairs(run.members) do
    if health.living(e) then living[#living + 1] = e end
  end
  return living
end

---Adds an enemy that must also die before the next wave, such as one that a boss has called.
---@param run Waves
---@param e Entity
function waves.enlist(run, e) table.insert(run.members, e) end

---@param run Waves
---@param dt number
function waves.step(run, dt)
  if run.done or #waves.living(run) > 0 then
    return
  elseif run.number == #run.groups then
    run.done = true
    -- The last enemy of the last wave is dead: waves.
    emit("waves_finished", run)
    return
  end
  run.pause = run.pause - dt
  if run.pause <= 0 then
    run.number, run.members, run.pause = run.number + 1, {}, rules.wave_pause(run.number + 2)
    for _, point in ipairs(run.groups[run.number]) do
      run.members[#run.members + 1] = rules.spawn_enemy(point)
    end
    -- A wave has come: waves, its number.
    emit("wave_started", run, run.number)
  end
end

---Ends the waves, and removes the enemies that still live.
---@param run Waves
function waves.dismiss(run)
  for _, e in ipairs(waves.living(run)) do
    -- An enemy has been removed alive: x, y.
    emit("enemy_dismissed", e.x, e.y)
    e:destroy()
  end
  run.done = true
end

return waves
