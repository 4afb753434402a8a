-- What the heroes see and remember: `state.fog`.
local cave = require("cave")

local sight = { UNSEEN = 0, REMEMBERED = 1, IN_VIEW = 2 }

local FIRE_DISTANCE = 400

---Has the view worked out again, after a wall or a light has changed.
function sight.disturb()
  state.viewpoint = nil
end

local function look()
  local map, fog = state.cave, state.fog
  local marking = { blocked = cave.WALLS, into = fog:replace(sight.IN_VIEW, sight.REMEMBERED), value = sight.IN_VIEW }
  for _, hero in ipairs(state.heroes) do
    local x, y = map:cell(hero.x, hero.y)
    map:sight(x, y, state.lamp_radius / cave.CELL + 1, marking)
  end
  for _, fire in ipairs(world.in_circle(state.focus.x, state.focus.y, FIRE_DISTANCE, "fire")) do
    local x, y = map:cell(fire.x, fire.y)
    map:sight(x, y, fire.shine / cave.CELL, marking)
  end
  -- `state.fog` has been worked out again.
  emit("view_changed")
end

---Forgets the last floor.
function sight.reset()
  state.fog = state.cave:copy():fill(sight.UNSEEN)
  sight.disturb()
end

---Remembers the whole floor.
function sight.reveal()
  state.fog:replace(sight.UNSEEN, sight.REMEMBERED)
  sight.disturb()
end

---@param thing { x: number, y: number }
---@return integer fog UNSEEN, REMEMBERED or IN_VIEW
function sight.of(thing)
  return state.fog:at(thing.x, thing.y) or sight.UNSEEN
end

on("late_update", function()
  if not state.cave then return end
  -- One number stands for all that the view depends on, so that most ticks skip the work.
  local viewpoint = math.floor(state.lamp_radius / cave.CELL)
  for _, hero in ipairs(state.heroes) do
    local x, y = state.cave:cell(hero.x, hero.y)
    viewpoint = (viewpoint * 1024 + x) * 1024 + y
  end
  if viewpoint ~= state.viewpoint then
    state.viewpoint = viewpoint
    look()
  end
end)

on("hero_fell", sight.disturb)
on("hero_revived", sight.disturb)

return sight
