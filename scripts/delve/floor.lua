-- Builds each floor from the run's seed, and takes the heroes down to it.
local cave = require("cave")
local furnish = require("cave.furnish")
local generate = require("cave.generate")
local party = require("hero.party")
local sight = require("cave.sight")

local DESCENT_SECONDS = 0.6

local floor = {}

---The id of the theme for a floor. Draw only from `chance`, so that a seed always gives the same caves.
---@param depth integer
---@param chance Stream
---@return string
function rules.choose_floor_theme(depth, chance)
  local weights = {}
  for id, theme in pairs(defs.floor_theme) do
    if theme.depth == depth then weights[id] = theme.weight or 1 end
  end
  return chance:weighted(weights) or error("no floor_theme has the depth " .. depth)
end

---@param depth integer
function floor.enter(depth)
  local chance = random.new(state.seed .. " floor " .. depth)
  world.clear("on_floor")
  state.depth, state.theme, state.descending = depth, rules.choose_floor_theme(depth, chance), false
  state.braziers_lit, state.unsealed, state.noise, state.boss = 0, false, 0, nil

  local theme = cave.theme()
  local plan = generate.plan(theme, chance)
  state.cave, state.trail, state.chance = plan.cave, plan.cave:copy():fill(0), chance
  state.cave:solid({ blocked = cave.WALLS, category = "wall", friction = 0, bounce = 1, silent = true }):set_tag("on_floor")
  -- A floor has been built, and the heroes stand at its start. Its things appear next.
  emit("floor_entered", depth, theme)
  rules.furnish_floor(plan, theme, chance)
  party.gather(state.cave:center(plan.start.x, plan.start.y))
  sight.reset()
end

function floor.descend()
  if state.descending then return end
  state.descending = true
  -- The heroes have taken the stairs, and nothing can harm them.
  emit("descent_began")
  after(DESCENT_SECONDS, function()
    -- The floor is about to be destroyed, with all that has the tag "on_floor".
    emit("floor_left")
  end)
end

on("floor_left", function() floor.enter(state.depth + 1) end)

---Puts the places, traps and monsters in a new cave. Draw only from `chance`.
---@param plan Plan
---@param theme FloorTheme
---@param chance Stream
function rules.furnish_floor(plan, theme, chance)
  furnish.places(plan, theme, chance)
  furnish.dangers(plan, theme, chance)
end

return floor
