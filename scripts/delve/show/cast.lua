-- Gives each thing that appears its sprite, light and looping sound, and plays its poses.
local sight = require("cave.sight")
local style = require("show.style")

local LAMP_STEP = 3 -- pixels by which the lamp's radius must change before its light is made again
local SHOT_GLOW = { bolt = "#66d9e0", spark = "#c58cf2", spit = "#a8d65c", fireball = "#ff8c3a" }
local PLACE_CLIPS = { keeper = "keeper.idle", brazier = "props.brazier_out", ember = "props.ember_heart" }
local PROPS = { chest = true, shrine = true, stairs = true }

define("light_source", "fire", { radius = 150, color = "#ffa858", power = 1, flicker = 0.25, y = -4, shadows = { "wall" }, size = 5 })
define("light_source", "cold_brazier", { radius = 36, color = "#8088c0", power = 0.4, y = -4 })
define("light_source", "shrine", { radius = 80, color = "#60d0ff", power = 0.7, flicker = 0.1, y = -4 })
define("light_source", "keeper", { radius = 100, color = "#ffb070", power = 0.35, flicker = 0.08, y = -6, shadows = { "wall" } })
define("light_source", "chest", { radius = 30, color = "#ffcb4d", power = 0.35, y = -3 })
define("light_source", "stairs", { radius = 90, color = "#90e8ff", power = 0.7, flicker = 0.1 })
define("light_source", "ember", { radius = 190, color = "#ffb060", power = 1.6, flicker = 0.15, y = -10 })
define("light_source", "flare", { radius = 190, color = "#ff6070", power = 1.5, flicker = 0.4, shadows = { "wall" } })

patch("place", "keeper", { portrait = "keeper_face.png", voice = "mumble.wav" })
patch("monster", "king", { portrait = "king_face.png", voice = "rumble.wav" })

---Spawns something that is held to a thing, and goes with it.
---@param thing Entity
---@param x number
---@param y number
---@param fields table
---@return Entity
local function attached(thing, x, y, fields)
  local part = world.spawn(fields)
  part:attach(thing, { x = x, y = y })
  return part
end

---@param hero Hero
local function trim_lamp(hero)
  local radius = hero.down and 40 or state.lamp_radius
  hero.lamp_shown = state.lamp_radius
  light.add(hero.lamp, {
    radius = radius * 1.3, color = state.oil_is_low and "#ff9850" or "#ffcc88", power = #state.heroes > 1 and 0.55 or 0.95, falloff = 0.55,
    flicker = state.oil_is_low and 0.3 or 0.07, shadows = { "wall" }, size = 5,
  })
end

---@type table<Kind, fun(thing: any)>
local dress = {}

function dress.hero(hero)
  hero.sheet, hero.lamp = "hero" .. hero.number, attached(hero, 0, 0, {})
  hero.clip, hero.health_shown = hero.sheet .. ".idle", hero.hp
  trim_lamp(hero)
end

function dress.monster(monster)
  -- Different speeds keep a crowd from moving in step.
  monster:play((monster.sheet or monster.def.id) .. "." .. monster.pose, 0.85 + monster.id % 7 * 0.05)
  if monster:has_tag("mite") then return end
  monster.alpha, monster.health_shown = 0, monster.hp
  if monster.glow then light.add(monster, { radius = 36 + 5 * monster.size, color = monster.glow, power = 0.45, flicker = 0.15, y = -8 }) end
  if not monster.boss then return end
  attached(monster, 0, -30, { emitter = "cinders" })
  monster.sigil = world.spawn {
    x = monster.x, y = monster.y, sprite = "sigil.png", layer = "ground", color = "#504060", alpha = 0.6, tags = { "on_floor" },
  }
end

function dress.place(place)
  local id = place.def.id
  if not place.sprite and not place.clip then place.clip = PLACE_CLIPS[id] or PROPS[id] and "props." .. id or "props.grave" end
  if id == "stairs" then
    place.layer, place.seal = "ground", attached(place, 0, 0, { clip = "props.seal", layer = "ground", order = 1 })
  elseif id == "brazier" then
    light.add(place, "cold_brazier")
  elseif defs.light_source[id] then
    light.add(place, id)
  end
  if id == "keeper" then attached(place, -27, -3, { clip = "props.stall", layer = "actors" }) end
  if id == "shrine" or id == "ember" then place.aura = attached(place, 0, -12, { emitter = id == "ember" and "cinders" or "twinkle" }) end
end

function dress.pickup(pickup)
  local sprite, frame = style.icon(pickup.def)
  pickup.sprite, pickup.frame, pickup.origin_y = sprite, frame, 0.7
  if pickup.item == "coin" then pickup.clip = "items.coin" end
  pickup:tween({ origin_y = 1.6 }, 0.14)
  pickup:tween({ origin_y = 0.7 }, 0.4, { delay = 0.14, ease = "bounce" })
  light.add(pickup, { radius = 18, color = "#fff3b0", power = pickup.item == "coin" and 0.25 or 0.6 })
end

function dress.shot(shot)
  local id = shot.def.id
  shot.layer = "glow"
  if not shot.sprite and not shot.clip then shot.clip = "effects." .. (SHOT_GLOW[id] and id or "pebble") end
  if SHOT_GLOW[id] then light.add(shot, { radius = 34, color = SHOT_GLOW[id], power = 0.8 }) end
end

function dress.bomb(bomb)
  bomb.clip, bomb.origin_y = "items.bomb", 0.7
  bomb:tween({ scale = 1.2, color = "#ff8070" }, 0.12, { yoyo = true, loop = true })
  light.add(attached(bomb, 4, -9, { emitter = "fuse" }), { radius = 50, color = "#ffcb4d", flicker = 0.6 })
end

function dress.flare(flare)
  flare.clip = "items.flare"
  light.add(attached(flare, 4, -4, { emitter = "fuse" }), "flare")
  audio.play("brazier.wav", { loop = true, follow = flare, range = 220, pitch = 1.8 })
end

function dress.trap(post)
  post.clip = "props.anchor"
end

function dress.ball(ball)
  ball.clip = "props.ball"
  light.add(ball, { radius = 26, color = "#a3a3bd", power = 0.5 })
  ball.rattle = audio.play("chain.wav", { loop = true, follow = ball, near = 20, range = 170 })
end

on("appeared", function(thing)
  if not thing:alive() or not dress[thing.kind] then return end
  thing.layer = "actors"
  dress[thing.kind](thing)
end)

on("posed", function(thing, pose)
  local sheet = thing:alive() and (thing.sheet or thing.def.id)
  -- A monster can outlive the mod that brought its sheet.
  if sheet and defs.sheet[sheet] then thing:play(sheet .. "." .. pose) end
end)

on("brazier_lit", function(brazier)
  brazier.clip = "props.brazier"
  light.add(brazier, "fire")
  attached(brazier, 0, -14, { emitter = "cinders" })
  audio.play("brazier.wav", { loop = true, follow = brazier, near = 20, range = 200 })
end)

on("unsealed", function()
  for _, stairs in ipairs(world.all("stairs")) do
    stairs.seal:tween({ alpha = 0 }, 0.6, { destroy = true })
    stairs.emitter = "twinkle"
    light.add(stairs, "stairs")
  end
end)

on("chest_opened", function(chest)
  chest.clip = "props.chest_open"
  light.remove(chest)
end)

on("boon_taken", function()
  for _, shrine in ipairs(world.all("shrine")) do
    if shrine.spent and shrine.aura then
      shrine.aura:destroy()
      shrine.clip, shrine.aura = "props.shrine_spent", nil
      light.remove(shrine)
    end
  end
end)

on("boss_woke", function(boss)
  boss.sigil:tween({ color = "#c0a0a0" }, 0.5)
  light.fade({ ambient = "#8c6070" }, 0.5)
end)

on("hero_fell", trim_lamp)
on("hero_revived", trim_lamp)

-- The fog remembers the cave, but not who is in it. A few looks in each second are enough, and cost little.
on("late_update", function()
  if game.tick % 8 ~= 0 or not state.focus then return end
  for _, monster in ipairs(world.in_circle(state.focus.x, state.focus.y, 310, "monster")) do
    local seen = sight.of(monster) >= (monster.speed == 0 and sight.REMEMBERED or sight.IN_VIEW) or monster.boss == true
    if seen ~= (monster.seen or false) then
      monster.seen = seen
      monster:tween({ alpha = seen and 1 or 0 }, seen and 0.12 or 0.4)
    end
  end
  for _, hero in ipairs(state.heroes) do
    if math.abs(hero.lamp_shown - state.lamp_radius) > LAMP_STEP then trim_lamp(hero) end
  end
end)
