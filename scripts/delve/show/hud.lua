-- Health, oil, gold, what is in hand, the way on and the boss. It is drawn, not made of widgets, so a tick with no window pays nothing for it.
local dialogue = require("lib.dialogue")
local style = require("show.style")

local HERO_WIDTH = 158
local BRASS = { screen = true, order = -1, color = "#b87c48", gradient = "#6b3b2e" }
local HEALTH = { "#ff8c6a", "#e5483a", "#a8253c" }
local OIL = { "#fff3b0", "#ffcb4d", "#e08a2e" }
local NOISE = { "#f2d4ff", "#c58cf2", "#8c52cc" }
local SLAG = { "#ffcb4d", "#ff8c3a", "#c8402e" }

---@param x number
---@param y number
---@param w number
---@param h number
---@param color string
local function block(x, y, w, h, color)
  if w > 0 then draw.rect(x, y, w, h, { screen = true, order = -1, color = color }) end
end

---Draws a sunken box with a rim of brass.
---@param x number
---@param y number
---@param w number
---@param h number
local function well(x, y, w, h)
  block(x - 3, y - 3, w + 6, h + 6, style.INK)
  draw.rect(x - 2, y - 2, w + 4, h + 4, BRASS)
  block(x - 1, y - 1, w + 2, h + 2, "#1a1426")
end

---@param x number
---@param y number
---@param w number
---@param h number
---@param share number
---@param shades string[] The top, the middle and the bottom
---@param trailing? number The share that it had a moment ago
local function gauge(x, y, w, h, share, shades, trailing)
  local filled = math.ceil(w * share)
  well(x, y, w, h)
  block(x, y, math.ceil(w * math.min(1, trailing or 0)), h, style.TEXT)
  block(x, y, filled, h, shades[3])
  block(x, y, filled, h - 1 - math.floor(h / 6), shades[2])
  block(x, y, filled, 1, shades[1])
end

---@param def? { icon?: string, sprite?: string }
---@param x number
---@param y number
local function icon(def, x, y)
  if not def then return end
  local sprite, frame = style.icon(def)
  draw.sprite(sprite, x, y, { screen = true, frame = frame })
end

---@param hero Hero
---@param left number
local function draw_hero(hero, left)
  local player = #state.heroes > 1 and input.player(hero.number) or input
  local share = hero.hp / hero.max_hp
  well(left, 6, 18, 18)
  draw.sprite("hero" .. hero.number .. "_face.png", left, 7, {
    screen = true, origin_x = 0, origin_y = 0, color = hero.down and "#6f6a8a" or nil, flash = hero.flash,
  })
  style.write(hero.name, left + 23, 7, style.HERO_COLORS[hero.number], 0)
  gauge(left + 23, 15, 76, 9, share, share < 0.3 and game.tick % 40 < 12 and OIL or HEALTH, hero.health_shown / hero.max_hp)
  style.write(math.ceil(hero.hp), left + 26, 19, style.TEXT, 0)

  well(left + 104, 6, 18, 18)
  icon(defs.item[hero.worn.weapon], left + 113, 15)
  well(left + 127, 6, 18, 18)
  if hero.chosen then
    icon(defs.item[hero.chosen], left + 136, 15)
    style.write(inventory.count(hero, hero.chosen), left + 148, 22, style.TEXT, 1)
    if player.device ~= "touch" then style.write(player.icon("use"), left + 136, 35) end
  end
end

local function draw_supplies()
  local low = state.oil_is_low and game.tick % 40 < 20
  gauge(17, 33, 48, 4, state.oil / 100, low and HEALTH or OIL)
  style.sign(style.LAMP, 8.5, 35)
  local hop = game.tick - (state.show.gold_at or -10) < 6 and 1 or 0
  style.sign(style.COIN, 77.5, 35 - hop)
  style.write(state.gold, 85, 34 - hop, hop > 0 and style.TEXT or style.GOLD, 0)
  if state.noise > 0.02 and not state.boss then
    gauge(17, 46, 48, 2, math.min(1, state.noise), NOISE)
    style.sign(style.SKULL, 8.5, 47)
    style.write(tr("Noise"), 72, 46, NOISE[2], 0)
  end
end

local function draw_map_frame()
  local map = state.show.map
  local left, bottom = map.x - map.w, map.y + map.h
  well(left, map.y, map.w, map.h)
  style.write(tr("Floor {1}", state.depth), map.x + 1, bottom + 10, style.TEXT, 1)
  for i = 1, state.braziers_needed do style.sign(i <= state.braziers_lit and style.FIRE or style.COLD, left - 10.5, i * 12 - 2) end
end

---@param boss Monster
local function draw_boss(boss)
  local left, top, w = 140, game.height - 15, 200
  gauge(left, top, w, 7, boss.hp / boss.max_hp, boss.shielded and NOISE or SLAG, boss.health_shown / boss.max_hp)
  for third = 1, 2 do block(left + math.floor(w * third / 3), top, 1, 7, style.INK) end
  style.sign(style.SKULL, left - 4.5, top + 3)
  style.write(boss.name, game.width / 2, top - 10, style.FLAME)
end

on("draw", function()
  if state.phase ~= "playing" or not state.show.map then return end
  for number, hero in ipairs(state.heroes) do draw_hero(hero, 6 + (number - 1) * HERO_WIDTH) end
  draw_supplies()
  if not state.show.map.hidden then draw_map_frame() end
  if state.boss and not dialogue.is_open() then draw_boss(state.boss) end
end)
