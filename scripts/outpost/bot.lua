-- Gathers for the next defender on its list, hires it, and at night meets raiders with the sword and hexes with the shield.
local approach = require("lib.walking").approach

local ORDER = { "archer", "archer", "pyromancer", "healer", "pyromancer", "archer", "healer", "pyromancer" }
local HIRE = { archer = "hire_1", pyromancer = "hire_2", healer = "hire_3" }

---@param me Entity
---@param keep Entity
local function work(me, keep)
  local choice, post = ORDER[world.count("player") - 1], nil
  for _, e in ipairs(world.in_circle(keep.x, keep.y, 500, "post")) do post = post or not (e.guard and e.guard:alive()) and e end
  if not (post and choice) then return bot.press("call_night") end
  for _, price in ipairs(defs.unit[choice].cost) do
    if not inventory.has(game.state.stores, { price }) then
      local source = game.state.phase == "day" and world.nearest(me.x, me.y, 2000, price.item, { with = "harvestable" })
      return approach(bot.hold, me, source or post, 44) and source and bot.hold("swing")
    end
  end
  if approach(bot.hold, me, post, 30) then bot.press(HIRE[choice]) end
end

---@param me Entity
---@param keep Entity
local function fight(me, keep)
  local foe = world.nearest(keep.x, keep.y, 400, "enemy")
  local shaken = me.hp < me.max_hp / 4
  if world.nearest(me.x, me.y - 28, 90, "against_player") then
    bot.hold("shield")
  elseif me.target then
    bot.hold("swing")
  end
  if foe and not shaken then
    approach(bot.hold, me, foe, foe.stands_off and not world.nearest(me.x, me.y, 150, "player", { ignore = me }) and 130 or 50)
  else
    approach(bot.hold, me, { x = keep.x, y = keep.y + 120 }, 20)
  end
end

on("update", function()
  local now = game.state
  if now.phase == "title" then
    bot.click("Start")
  elseif now.phase == "night" then
    fight(now.hero, now.keep)
  elseif now.playing then
    work(now.hero, now.keep)
  end
end)
