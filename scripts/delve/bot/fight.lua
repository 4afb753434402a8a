-- How the bot fights, and when it uses its supplies.
local route = require("bot.route")
local senses = require("bot.senses")

local ENGAGE = 115

local fight = {}

---@param hero Hero
---@return Entity?
local function pick_foe(hero)
  for _, monster in ipairs(world.in_circle(hero.x, hero.y, game.state.boss and 500 or ENGAGE, "awake", { with = "foe" })) do
    local is_nest = monster.speed == 0 and senses.uncovered(monster)
    if is_nest or senses.in_view(monster) and (game.state.boss or not monster.boss) and senses.clear_between(hero, monster) then return monster end
  end
end

---@param hero Hero
---@param mind table
---@return Intent?
function fight.intent(hero, mind)
  local reach = defs.item[hero.worn.weapon].reach * (1 + hero.stats.reach)
  local mite, gap = world.nearest(hero.x, hero.y, 50, "mite")
  local foe = pick_foe(hero)
  if mite and not senses.clear_between(hero, mite) then mite = nil end
  if mite and gap < 14 then
    local dx, dy = world.toward(mite, hero)
    return { dx = dx, dy = dy, attack = true }
  end
  if not foe then return nil end
  local dx, dy, distance = world.toward(hero, foe)
  local edge = distance - foe.size
  local intent
  if not senses.clear_between(hero, foe) then return route.step(hero, mind, foe) end
  if edge > reach * 0.85 then
    local open = not senses.is_wall(hero.x + dx * 12, hero.y + dy * 12) and senses.cell(hero.x + dx * 12, hero.y + dy * 12) ~= senses.LIQUID
    intent = open and { dx = dx, dy = dy } or route.step(hero, mind, foe)
  else
    local back = edge < reach * 0.5 and -1 or 0
    intent = { dx = dx * back, dy = dy * back }
  end
  intent.attack = intent.attack or edge < reach + 2 and not foe.shielded
  return intent
end

---@param hero Hero
---@return string?
local function needed(hero)
  local run = game.state
  local function has(item) return inventory.count(hero, item) > 0 end
  if hero.hp < 30 and has("elixir") then return "elixir" end
  if hero.hp < 45 and has("potion") then return "potion" end
  if run.oil < 15 and not run.boss and has("oil") then return "oil" end
  if has("flare") and world.count("flare") == 0 and #world.in_circle(hero.x, hero.y, 50, "mite") > 15 then return "flare" end
  local foe, distance = world.nearest(hero.x, hero.y, 75, "awake", { with = "foe" })
  local worth_a_bomb = foe and distance > 48 and (foe.speed == 0 or foe.boss and foe.pose == "idle") and not foe.shielded
  if foe and worth_a_bomb and has("bomb") and senses.clear_between(hero, foe) and not world.first("bomb") then return "bomb" end
  if has("map") and run.fog:count(0) > 0 then return "map" end
end

---The action that brings the bot nearer to using the supply that it needs.
---@param hero Hero
---@return string?
function fight.supply(hero)
  local item = needed(hero)
  return item and (hero.chosen == item and "use" or "cycle")
end

return fight
