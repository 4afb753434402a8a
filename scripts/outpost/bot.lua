-- Gathers for the next defender on its list, hires it, and at night meets raiders with the sword and hexes with the shield.
local ORDER = { "archer", "archer", "pyromancer", "healer", "pyromancer", "archer", "healer", "pyromancer" }
local HIRE = { archer = "hire_1", pyromancer = "hire_2", healer = "hire_3" }

---Walks towards something, bearing to one side of whatever is in the way.
---@return boolean arrived
local function approach(me, goal, near)
  local dx, dy = goal.x - me.x, goal.y - me.y
  if dx * dx + dy * dy <= near * near then return true end
  local angle = math.atan2(dy, dx)
  local hit = physics.ray(me.x, me.y, me.x + math.cos(angle) * 24, me.y + math.sin(angle) * 24, { radius = 10, ignore = me })
  if hit and hit.entity ~= goal then angle = angle + (dx * hit.ny > dy * hit.nx and 1 or -1) end
  bot.hold("right", math.cos(angle))
  bot.hold("left", -math.cos(angle))
  bot.hold("down", math.sin(angle))
  bot.hold("up", -math.sin(angle))
  return false
end

local function nearest(from, tag, wanted)
  for _, e in ipairs(world.in_circle(from.x, from.y, 2000, tag)) do
    if wanted(e) then return e end
  end
end

local function work(me, stores)
  local post = nearest(game.state.keep, "post", function(e) return not (e.guard and e.guard:alive()) end)
  local choice = ORDER[world.count("player") - 1]
  if not (post and choice) then return bot.press("call_night") end
  for _, price in ipairs(defs.unit[choice].cost) do
    if inventory.count(stores, price.item) < price.count then
      local source = game.state.phase == "day" and nearest(me, "resource", function(e) return not e.hidden and e.drops[1].item == price.item end)
      if approach(me, source or post, 44) and source then bot.hold("swing") end
      return
    end
  end
  if approach(me, post, 30) then bot.press(HIRE[choice]) end
end

local function fight(me, keep)
  local foe = world.nearest(keep.x, keep.y, 400, "enemy")
  local shaken = me.hp < me.max_hp / 4
  if world.nearest(me.x, me.y - 28, 90, "hostile") then
    bot.hold("shield")
  elseif me.target then
    bot.hold("swing")
  end
  if foe and not shaken then
    approach(me, foe, foe.stands_off and not world.nearest(me.x, me.y, 150, "player", { ignore = me }) and 130 or 50)
  else
    approach(me, { x = keep.x, y = keep.y + 120 }, 20)
  end
end

on("update", function()
  local now = game.state
  if now.phase == "title" then
    bot.click("Start")
  elseif now.phase == "night" then
    fight(now.hero, now.keep)
  elseif now.playing then
    work(now.hero, now.stores)
  end
end)
