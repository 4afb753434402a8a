-- Mole the keeper waits at the start of each floor after the first. Talking to him is a task.
local cave = require("cave")
local dialogue = require("lib.dialogue")
local menu = require("menu")
local pickups = require("items.pickups")
local shop = require("places.shop")
local things = require("things")

local OIL_ASKED = 30

---@param keeper Place
---@return table
local function voice(keeper)
  return { speaker = keeper.name, portrait = keeper.portrait, sound = keeper.voice, color = "#ffd98a" }
end

---He asks for oil once on each floor, until he gets it. It costs light now, and pays later.
---@param keeper Place
local function beg_for_oil(keeper)
  local answers = { tr("Share your oil"), tr("Keep it") }
  if task.call(dialogue.ask, tr("My lantern is nearly dry. Could you spare a third of a lamp?"), answers, voice(keeper)) == 2 then
    return task.call(dialogue.say, tr("No, no. You need it more, where you are going."), voice(keeper))
  end
  state.oil, state.keeper_is_friend = state.oil - OIL_ASKED, true
  shop.set_prices(keeper)
  task.call(dialogue.say, tr("Bless you! Friends pay a fifth less, and I never forget one."), voice(keeper))
end

---@param keeper Place
---@param hero Hero
local function greet(keeper, hero)
  if not state.keeper_met then
    state.keeper_met = true
    task.call(dialogue.say, tr("A lamplighter! {1}, is it? I am Mole. I sell what the others dropped.", hero.name), voice(keeper))
  end
  if state.keeper_is_friend and cave.theme().boss then
    task.call(dialogue.say, tr("This is as deep as I go, {1}. Take this, for the oil.", hero.name), voice(keeper))
    pickups.scatter("elixir", 1, hero.x, hero.y)
  elseif not state.keeper_is_friend and state.oil > OIL_ASKED then
    task.call(beg_for_oil, keeper)
  end
end

---The keeper's whole talk with a hero. It waits.
---@param keeper Place
---@param hero Hero
function rules.keeper_talk(keeper, hero)
  if not keeper.greeted then
    keeper.greeted = true
    task.call(greet, keeper, hero)
  end
  local answers = { tr("Trade"), tr("Any advice?"), tr("Goodbye") }
  local answer = task.call(dialogue.ask, tr("What will it be?"), answers, voice(keeper))
  while answer == 2 do
    task.call(dialogue.say, cave.theme().advice or tr("Keep your lamp full. Things come for those who let it die."), voice(keeper))
    answer = task.call(dialogue.ask, tr("Anything else?"), answers, voice(keeper))
  end
  if answer == 1 then
    menu.open("shop", hero, keeper)
    task.wait_for("menu_closed")
  end
end

---@param keeper Place
---@param hero Hero
local function talk(keeper, hero)
  keeper.flip_x = hero.x < keeper.x
  things.pose(keeper, "talk")
  task.call(rules.keeper_talk, keeper, hero)
  things.pose(keeper, "idle")
end

define("place", "keeper", {
  name = tr("Mole"), prompt = tr("Talk"), size = 7, pose = "idle",
  prepare = shop.stock,
  use = function(keeper, hero) state.talk = task.spawn_for(keeper, talk, hero) end,
})

on("run_ended", function()
  if state.talk then state.talk:cancel() end
end)
