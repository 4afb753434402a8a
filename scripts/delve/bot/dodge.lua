-- Bends the bot's course away from warnings, shots, balls and lava, and dashes when walking will not do.
local senses = require("bot.senses")

-- It takes about as long as a person to notice a warning.
local REACTION_SECONDS = 0.25
local STRIDE, LOOK_SECONDS = 22, 0.28
local MARGIN = 7
local D = math.sqrt(0.5)
local WAYS = { { 0, 0 }, { 1, 0 }, { D, D }, { 0, 1 }, { -D, D }, { -1, 0 }, { -D, -D }, { 0, -1 }, { D, -D } }

local dodge = {}

---@class Danger A line with a width, which is a circle if it has no length
---@field x number
---@field y number
---@field dx number
---@field dy number
---@field length number
---@field range number
---@field due number Seconds until it harms the hero where it stands

---@param hero Hero
---@return Danger[]
local function dangers(hero)
  local list = {}
  local function add(thing, dx, dy, length, range, due)
    list[#list + 1] = { x = thing.x, y = thing.y, dx = dx, dy = dy, length = length, range = range + MARGIN, due = due }
  end
  local function add_moving(thing, range)
    local dx, dy, speed = world.toward({ x = 0, y = 0 }, { x = thing.vx, y = thing.vy })
    local _, _, distance = world.toward(hero, thing)
    if speed > 50 then add(thing, dx, dy, speed * (LOOK_SECONDS + 0.2), range, (distance - range - hero.size) / speed) end
  end
  for _, mark in ipairs(world.in_circle(hero.x, hero.y, 240, "warning")) do
    local due = mark.seconds * (1 - mark.progress)
    if mark.seconds - due >= REACTION_SECONDS then
      if mark.form == "circle" then
        add(mark, 1, 0, 0, mark.range, due)
      else
        add(mark, mark.dx, mark.dy, mark.length, mark.width / 2, due + select(3, world.toward(hero, mark)) / 500)
      end
    end
  end
  for _, shot in ipairs(world.in_circle(hero.x, hero.y, 70, "hostile")) do add_moving(shot, shot.size) end
  for _, ball in ipairs(world.in_circle(hero.x, hero.y, 60, "ball")) do add_moving(ball, ball.size + 3) end
  for _, monster in ipairs(world.in_circle(hero.x, hero.y, 130, "awake")) do
    if monster.pose == "attack" then add_moving(monster, monster.size) end
  end
  return list
end

---How deep a point lies in a danger, from 0 outside it to 1 on its middle line.
---@param danger Danger
---@param x number
---@param y number
---@return number
local function depth(danger, x, y)
  x, y = x - danger.x, y - danger.y
  local along = math.max(0, math.min(danger.length, x * danger.dx + y * danger.dy))
  x, y = x - danger.dx * along, y - danger.dy * along
  return math.max(0, 1 - math.sqrt(x * x + y * y) / danger.range)
end

---@param hero Hero
---@param list Danger[]
---@param dx number
---@param dy number
---@return number
local function risk(hero, list, dx, dy)
  local x, y = hero.x + dx * STRIDE, hero.y + dy * STRIDE
  if senses.is_wall(hero.x + dx * 12, hero.y + dy * 12) then x, y = hero.x, hero.y end
  local total = senses.cell(x, y) == senses.LIQUID and (senses.pools_burn() and 2.5 or 0.2) or 0
  for _, danger in ipairs(list) do
    local deep = math.max(depth(danger, x, y), depth(danger, (x + hero.x) / 2, (y + hero.y) / 2) / 2)
    if deep > 0 then total = total + 2 + 4 * deep end
  end
  return total
end

---@param hero Hero
---@param intent Intent
function dodge.adjust(hero, intent)
  local list = dangers(hero)
  if #list == 0 or risk(hero, list, intent.dx, intent.dy) < 1 then return end
  local best, least = WAYS[1], math.huge
  for _, way in ipairs(WAYS) do
    local cost = risk(hero, list, way[1], way[2]) - 0.5 * (way[1] * intent.dx + way[2] * intent.dy)
    if cost < least then best, least = way, cost end
  end
  intent.dx, intent.dy = best[1], best[2]
  for _, danger in ipairs(list) do
    local deep = depth(danger, hero.x, hero.y)
    if deep > 0 and danger.due < 0.3 then intent.attack = false end
    if deep > 0.15 and danger.due < 0.16 and hero.dash_wait < 0.1 then intent.press = "dash" end
  end
end

return dodge
