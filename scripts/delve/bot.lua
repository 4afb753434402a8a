-- Plays Delve through input alone. It knows what a player knows: what the fog has uncovered, and where the braziers and the way on are.
local dodge = require("bot.dodge")
local errands = require("bot.errands")
local fight = require("bot.fight")
local menus = require("bot.menus")
local route = require("bot.route")

local THINK_TICKS = 4

---@class Intent What the bot does with a hero until it next thinks
---@field dx number
---@field dy number
---@field attack? boolean
---@field press? string

state.minds = { {}, {} }

---@param hero Hero
---@param mind table
---@return Intent
local function think(hero, mind)
  local intent = errands.rejoin(hero, mind) or fight.intent(hero, mind) or errands.intent(hero, mind)
  intent.attack = intent.attack or world.nearest(hero.x, hero.y, 30, "mite") ~= nil
  intent.press = intent.press or fight.supply(hero)
  dodge.adjust(hero, intent)
  return intent
end

---@param intent Intent
local function act(intent)
  bot.hold(intent.dx < 0 and "left" or "right", math.abs(intent.dx))
  bot.hold(intent.dy < 0 and "up" or "down", math.abs(intent.dy))
  if intent.attack then bot.press("attack") end
  if intent.press and bot.press(intent.press) then intent.press = nil end
end

on("update", function()
  local run = game.state
  if game.tune.bots > 1 then bot.player(2) end
  bot.player(1)
  if menus.handle() then return end
  if state.depth ~= run.depth then
    state.depth, state.minds = run.depth, { {}, {} }
    errands.forget()
  end
  for number, hero in ipairs(run.heroes) do
    local mind = state.minds[number]
    if not hero.down then
      if not mind.intent or (game.tick + 2 * number) % THINK_TICKS == 0 then
        route.age(mind)
        mind.intent = think(hero, mind)
      end
      bot.player(number)
      act(mind.intent)
    end
  end
end)
