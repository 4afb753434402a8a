-- A run, from the title to its one death or victory, and the save that lets it be continued.
local floor = require("floor")
local party = require("hero.party")

local SLOT = "run"
local SEED_WORDS = { "ash", "coal", "dusk", "echo", "flint", "gloom", "moss", "root", "salt", "slate", "soot", "wick" }

local run = {}

state.phase = "title"
progress.runs, progress.wins, progress.deepest = 0, 0, 0

define("pause_entry", "give_up", { label = "Give up", question = "Your hero will be lost for good." })

---@param text? string
---@return string? text Without the spaces around it, or nil if it is blank
local function typed(text)
  return text and text:match("^%s*(.*%S)")
end

local function save()
  if state.phase == "playing" then game.save(SLOT, tr("{1}, floor {2}", state.heroes[1].name, state.depth)) end
end

---Begins a run, in place of any saved one. A blank name or seed is filled in.
---@param options { name?: string, partner?: string, seed?: string, players?: integer }
function run.begin(options)
  if state.phase ~= "title" then return end
  state.phase, state.seconds, state.kills, state.gold, state.oil = "playing", 0, 0, 0, 100
  state.seed = typed(options.seed) or SEED_WORDS[math.random(#SEED_WORDS)] .. math.random(1000, 9999)
  party.form({ typed(options.name) or "Wick", options.players == 2 and (typed(options.partner) or "Tallow") or nil })
  progress.runs = progress.runs + 1
  -- The heroes exist, and the first floor comes next.
  emit("run_began")
  floor.enter(1)
end

---@return SaveInfo? save The run that can be continued
function run.saved()
  for _, saved in ipairs(game.saves()) do
    if saved.slot == SLOT and not saved.problem then return saved end
  end
end

function run.continue()
  if run.saved() then game.load(SLOT) end
end

---Ends the run, and deletes its save.
---@param outcome "won"|"lost"
function run.finish(outcome)
  if state.phase ~= "playing" then return end
  state.phase, state.menu = outcome, nil
  game.delete_save(SLOT)
  if outcome == "won" then
    progress.wins = progress.wins + 1
    progress.best_seconds = math.min(progress.best_seconds or state.seconds, state.seconds)
  end
  game.report(outcome)
  -- The run is "won" or "lost".
  emit("run_ended", outcome)
end

---Goes back to the title. A run that has not ended can be continued from there.
function run.leave()
  save()
  game.restart()
end

on("update", function(dt)
  if state.phase == "playing" then
    state.seconds = state.seconds + dt
  else
    game.hide_entry("give_up")
  end
end)

on("floor_entered", function(depth)
  progress.deepest = math.max(progress.deepest, depth)
  save()
end)

on("game.closing", save)

on("hero_fell", function()
  if world.count("standing") == 0 then run.finish("lost") end
end)

on("game.entry_chosen", function(id)
  if id == "give_up" then run.finish("lost") end
end)

return run
