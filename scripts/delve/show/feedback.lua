-- The answer to each thing that happens: a sound, particles, a flash of light, a shake and a number.
local cave = require("cave")
local floors = require("show.floors")
local style = require("show.style")
local things = require("things")

local STEP_TICKS = 13
local HEAVY = 20 -- damage
local LOW_HEALTH = 0.3
local GORE = { toad = "#a8d65c", skeleton = "#f2ead0", beetle = "#5ca346", wisp = "#c4fbf0", nest = "#ffcb4d", king = "#ff8c3a" }

---Plays a sound from a place, at a pitch that is never quite the same.
---@param name string
---@param x number
---@param y number
---@param pitch? number
local function sound(name, x, y, pitch)
  audio.play(name .. ".wav", { x = x, y = y, near = 110, range = 380, pitch = (pitch or 1) * (0.93 + game.tick * 7 % 11 * 0.014) })
end

---@param clip string
---@param x number
---@param y number
---@param layer? string
local function effect(clip, x, y, layer)
  world.spawn { x = x, y = y, clip = "effects." .. clip, layer = layer or "glow", order = 2, flip_x = game.tick % 2 == 0, tags = { "effect" } }
end

on("clip_finished", function(entity)
  if entity:has_tag("effect") then entity:destroy() end
end)

---@param x number
---@param y number
---@param radius number
---@param color string
---@param seconds number
local function glare(x, y, radius, color, seconds)
  local source = world.spawn { x = x, y = y }
  light.add(source, { radius = radius, color = color, power = 1.3 })
  source:tween({ alpha = 0 }, seconds, { destroy = true })
end

---@param x number
---@param y number
---@param radius number
---@param color string
local function ring(x, y, radius, color)
  local wave = world.spawn {
    x = x, y = y, shape = "circle", radius = radius / 3, color = "#00000000", outline = color, line_width = 4, layer = "glow",
  }
  wave:tween({ radius = radius, line_width = 1 }, 0.25)
  wave:tween({ alpha = 0 }, 0.15, { delay = 0.15, destroy = true })
end

---@param text string
---@param over Entity
---@param color string
---@param seconds? number
---@return Entity
local function float(text, over, color, seconds)
  local x, y = over.x, over.y - 10 - 2 * (over.size or 4) - (over.boss and 10 or 0)
  local words = world.spawn {
    x = x, y = y, text = text, text_size = 12, color = color, outline = style.INK, line_width = 1, layer = "labels", flash = 1,
  }
  words:tween({ x = seconds and x or x + game.tick % 5 * 4 - 8, y = y - (seconds and 18 or 11) }, 0.3, { ease = "back" })
  words:tween({ alpha = 0 }, 0.15, { delay = seconds or 0.45, destroy = true })
  return words
end

---Blows that come close together add up in one number, which keeps a crowded fight readable.
---@param target Creature
---@param amount number
local function count_damage(target, amount)
  local last = target.damage_number
  if last and last:alive() then
    amount = amount + last.amount
    last:destroy()
  end
  local color = target.kind == "hero" and style.BLOOD or amount >= HEAVY and style.GOLD or style.TEXT
  target.damage_number = float(tostring(amount), target, color)
  target.damage_number.amount = amount
end

---@param hero Hero
---@param strength number
---@param seconds number
local function rumble(hero, strength, seconds)
  local player = #state.heroes > 1 and input.player(hero.number) or input
  player.rumble(strength, seconds)
end

---@param hero Hero
local function hero_hurt(hero)
  local hard = hero.grace > 0
  sound(hard and "hurt" or "squish", hero.x, hero.y, hard and 1 or 0.6)
  rumble(hero, hard and 0.8 or 0.2, 0.15)
  if not hard then return end
  fx.shake(5, 0.3)
  fx.flash("#c8203050", 0.25)
  for blink = 0, 2 do
    hero:tween({ alpha = 0.35 }, hero.grace / 7, { yoyo = true, delay = blink * hero.grace / 3 })
  end
end

on("damaged", function(target, amount, source)
  if not target:alive() or target:has_tag("mite") then return end
  local x, y, is_hero = target.x, target.y - target.size, target.kind == "hero"
  local dx, dy = 0, -1
  if source and source:alive() then dx, dy = world.toward(source, target) end
  target.flash = target.boss and 0.35 or 0.8
  target:tween({ health_shown = target.hp }, 0.3, { delay = 0.25 })
  fx.burst("blood", x, y, { direction = math.deg(math.atan2(dy, dx)), color = GORE[target.def.id] or target.glow })
  count_damage(target, amount)
  if is_hero then return hero_hurt(target) end
  effect("hit", x - dx * target.size / 2, y - dy * target.size / 2)
  sound("hit", x, y, amount >= HEAVY and 0.8 or 1)
  fx.shake(amount >= HEAVY and 3 or 1.5, 0.12)
end)

on("died", function(monster)
  local x, y = monster.x, monster.y
  if monster.def.id == "mite" then
    fx.burst("sparks", x, y, { count = 3 })
    return sound("squish", x, y)
  end
  effect("puff", x, y - 4, "actors")
  fx.burst("blood", x, y - 4, { count = 14, direction = -90, color = GORE[monster.def.id] or monster.glow })
  sound("kill", x, y, 6 / (monster.size + 1))
  if not monster.boss then return end
  fx.flash("#fff3b0", 0.8)
  audio.play("roar.wav", { pitch = 0.7 })
  for i = 1, 8 do after(i * 0.22, "show_blast", x + (i * 37 % 50 - 25), y - i * 23 % 44, 22) end
end)

---@param x number
---@param y number
---@param range number
local function blast(x, y, range)
  effect("blast", x, y - 4)
  for i = 1, range > 30 and 6 or 0 do
    local dx, dy = things.turn(range * 0.55, 0, i * 60 + game.tick)
    after(0.02 * i, effect, "blast", x + dx, y + dy - 4)
  end
  ring(x, y, range + 6, "#fff3b0")
  glare(x, y, range * 4, "#ffb060", 0.5)
  fx.burst("sparks", x, y, { count = range })
  fx.burst("smoke", x, y, { count = math.floor(range / 3) })
  fx.shake(range / 6, 0.35)
  sound("blast", x, y, 1.6 - math.min(range, 50) / 60)
  local scorch = world.spawn {
    x = x, y = y, shape = "circle", radius = range * 0.6, blur = 8, color = "#120d1c80", layer = "ground", tags = { "on_floor" },
  }
  scorch:tween({ alpha = 0 }, 4, { delay = 6, destroy = true })
end

on("exploded", blast)
on("show_blast", blast)

on("slammed", function(x, y, range)
  ring(x, y, range, "#f5d49a")
  fx.burst("rubble", x, y, { color = floors.look().tint })
  fx.burst("dust", x, y, { count = 12 })
  fx.shake(range / 6, 0.3)
  sound("slam", x, y, range > 25 and 1 or 1.4)
end)

on("dug", function(x, y, was, now)
  local broke = now == cave.FLOOR
  fx.burst("rubble", x, y, { color = floors.look().tint, count = broke and 16 or 6 })
  fx.burst(broke and "dust" or "sparks", x, y, { count = broke and 9 or 4 })
  if was == cave.ORE then fx.burst("sparks", x, y, { count = 14 }) end
  sound("dig", x, y)
  if broke then sound("crumble", x, y) end
  fx.shake(broke and 2 or 1, 0.12)
end)

---@param x number
---@param y number
local function clang(x, y)
  fx.burst("sparks", x, y - 4)
  glare(x, y, 40, "#fff3b0", 0.15)
  sound("clang", x, y)
end

on("clanged", clang)
on("parried", function(hero) clang(hero.x + hero.aim_x * 14, hero.y + hero.aim_y * 14) end)
on("trap_cut", function(post) clang(post.x, post.y) end)
on("shot_ended", function(shot) fx.burst("sparks", shot.x, shot.y, { count = 5, color = shot.def.id == "spit" and style.LEAF or nil }) end)

on("swung", function(hero, weapon, strong)
  sound(weapon.style == "shoot" and "shoot" or "swing", hero.x, hero.y, (strong and 0.75 or 1) * (1.35 - math.min(weapon.cooldown, 0.8)))
end)

on("appeared", function(thing)
  if thing.kind == "warning" and thing:alive() then sound("warn", thing.x, thing.y) end
  if thing.kind == "shot" and thing:has_tag("hostile") then sound("spit", thing.x, thing.y) end
end)

on("woke", function(monster)
  if monster:alive() and monster.seen and not monster.boss then float("!", monster, style.FLAME) end
end)

---@param hero Hero
local function afterimage(hero)
  local ghost = world.spawn {
    x = hero.x, y = hero.y, sprite = hero.sprite, frame = hero.frame, flip_x = hero.flip_x, layer = "glow", additive = true, alpha = 0.5,
    color = hero.stats.cinders > 0 and style.FLAME or style.HERO_COLORS[hero.number],
  }
  ghost:tween({ alpha = 0 }, 0.25, { destroy = true })
end

on("dashed", function(hero)
  sound("dash", hero.x, hero.y)
  fx.burst("dust", hero.x, hero.y + 2, { count = 8 })
  for i = 0, 3 do hero:after(i * 0.045, afterimage) end
end)

on("dodged", function(hero)
  float(tr("Dodged"), hero, style.ICE, 0.6)
  sound("clang", hero.x, hero.y, 1.5)
end)

on("healed", function(target, amount)
  float("+" .. math.ceil(amount), target, style.LEAF)
  fx.burst("twinkle", target.x, target.y - 6, { color = style.LEAF, count = math.min(16, math.ceil(amount)) })
end)

on("collected", function(hero, item)
  local is_gold = item.effect == "gold"
  sound(is_gold and "coin" or "pickup", hero.x, hero.y, is_gold and item.amount > 1 and 1.25 or 1)
  fx.burst("twinkle", hero.x, hero.y - 6, { color = style.GOLD, count = 3 })
  if is_gold then state.show.gold_at = game.tick end
  if item.kind ~= "treasure" then float(item.name, hero, style.GOLD, 1.2) end
end)

on("refused", function(hero, reason)
  audio.play("wrong.wav")
  state.show.refusal = { text = reason, tick = game.tick }
  if not state.menu then float(reason, hero, style.MUTED, 1.2) end
end)

on("item_used", function(_, item) audio.play((item.effect == "heal" or item.effect == "refuel") and "drink.wav" or "swing.wav") end)
on("equipped", function() audio.play("clang.wav", { pitch = 0.7, volume = state.seconds > 0 and 0.6 or 0 }) end)
on("bought", function() audio.play("chest.wav") end)
on("menu_opened", function() audio.play("pickup.wav", { pitch = 0.7, volume = 0.6 }) end)
on("descent_began", function() audio.play("descend.wav") end)

on("chest_opened", function(chest)
  sound("chest", chest.x, chest.y)
  fx.burst("twinkle", chest.x, chest.y - 8, { color = style.GOLD, count = 22 })
  glare(chest.x, chest.y, 80, style.GOLD, 0.8)
end)

on("brazier_lit", function(brazier)
  audio.play("ignite.wav")
  fx.burst("sparks", brazier.x, brazier.y - 12, { count = 40 })
  ring(brazier.x, brazier.y, 70, style.FLAME)
  glare(brazier.x, brazier.y, 220, "#ffb060", 0.9)
end)

---@param hero Hero
local function bless(hero)
  audio.play("boon.wav")
  fx.burst("twinkle", hero.x, hero.y - 6, { count = 40 })
  ring(hero.x, hero.y, 40, style.ICE)
  glare(hero.x, hero.y, 120, style.ICE, 1)
end

on("boon_taken", bless)
on("hero_revived", bless)

on("hero_fell", function(hero)
  fx.shake(7, 0.5)
  rumble(hero, 1, 0.5)
  audio.play("fall.wav")
end)

on("boss_phase_began", function(king)
  audio.play("roar.wav")
  input.rumble(0.7, 1)
  fx.shake(6, 1.2)
  for i = 0, 3 do after(0.2 + i * 0.22, ring, king.x, king.y - 10, 150, style.FLAME) end
end)

on("late_update", function(dt)
  if game.tick % STEP_TICKS ~= 0 or dt == 0 or state.phase ~= "playing" then return end
  for _, hero in ipairs(state.heroes) do
    if hero.pose == "walk" then
      sound("step", hero.x, hero.y, hero.wading and 2.5 or 1)
      fx.burst(hero.wading and "splash" or "dust", hero.x, hero.y + 2, { count = hero.wading and 5 or 1 })
    end
    if game.tick % (5 * STEP_TICKS) == 0 and not hero.down and hero.hp < hero.max_hp * LOW_HEALTH then audio.play("beat.wav") end
  end
end)
