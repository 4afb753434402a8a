-- Everyone who fights, in sheets borrowed from the defense game. docs/combat.md explains the keys.
require("lib.combat")

---Defines a unit with its sheet and clips.
---@param id string
---@param image string
---@param moves table<string, table> attack clips, by branch; row 2 by default
---@param fields table
local function character(id, image, moves, fields)
  define("sheet", id, { image = "defense:" .. image .. ".png", w = fields.boss and 384 or 224, h = fields.boss and 320 or 192 })
  moves.idle, moves.walk = { row = 0, duration = 0.16, loop = true }, { row = 1, duration = fields.stride or 0.1, loop = true }
  moves.death = { row = 3, duration = 0.11, events = { fall = 0 } }
  fields.clips, fields.scale, fields.origin_y, fields.layer, fields.height = {}, fields.scale or 0.5, 0.875, "standing", fields.height or 56
  for branch, clip in pairs(moves) do
    clip.sheet, clip.row, clip.frames = id, clip.row or 2, clip.frames or 6
    fields.clips[branch] = id .. "." .. branch
    define("clip", fields.clips[branch], clip)
  end
  fields.sounds.fall = fields.side == "enemy" and "defeat.wav" or "fall.wav"
  for cue, file in pairs(fields.sounds) do
    fields.sounds[cue] = "defense:" .. file
  end
  define("unit", id, fields)
end

---@param duration number
---@param event? string
---@param row? integer
---@return table clip whose fourth frame is the blow, or with the event "emit" the shot
local function blow(duration, event, row) return { duration = duration, row = row, events = { [event or "hit"] = 3 } } end

define("sheet", "shots", { image = "defense:shots.png", w = 64, h = 64 })
define("projectile", "arrow", { sprite = "shots", scale = 0.5, layer = "glow", speed = 620, turns = true })
define("projectile", "fireball", { extends = "arrow", frame = 1, speed = 340, splash = 64, emitter = "embers", light = 90 })
-- The witch's shot, which a shield turns back.
define("projectile", "hex", { extends = "arrow", frame = 2, scale = 0.7, speed = 200, emitter = "wisps", light = 70, light_color = "#c060ff" })

character("hero", "warrior", { attack = blow(0.06) }, {
  name = tr("Captain"),
  side = "player", max_hp = 300, attack = 30, defense = 5, range = 72, cooldown = 0.08, blocks = 2, reach = 44, stride = 0.07, light = 190,
  scale = 0.58, height = 64, body = { radius = 12, fixed_angle = true, friction = 0 }, sounds = { hit = "sword.wav" },
})

local VOLLEY = { frames = { 0, 1, 2, 3, 2, 3, 2, 3, 4, 5 }, duration = 0.07, events = { emit = { 3, 5, 7 } } }
character("archer", "archer", { attack = blow(0.08, "emit"), volley = VOLLEY }, {
  name = tr("Archer"), about = tr("Volleys at a crowd"), portrait = 1, cost = { { item = "wood", count = 6 }, { item = "stone", count = 2 } },
  side = "player", max_hp = 170, attack = 16, range = 220, cooldown = 0.6, projectile = "arrow", muzzle = { x = 22, y = -24 }, light = 120,
  sounds = { emit = "bow.wav" },
})
character("pyromancer", "pyromancer", { attack = blow(0.13, "emit") }, {
  name = tr("Pyromancer"), about = tr("Burns an area"), portrait = 3, cost = { { item = "wood", count = 5 }, { item = "stone", count = 8 } },
  side = "player", max_hp = 170, attack = 32, range = 200, cooldown = 1.2, projectile = "fireball", muzzle = { x = 28, y = -36 }, light = 150,
  sounds = { emit = "fire.wav" },
})
character("healer", "healer", { heal = blow(0.13) }, {
  name = tr("Healer"), about = tr("Mends you and the keep"), portrait = 2, cost = { { item = "wood", count = 4 }, { item = "stone", count = 5 } },
  side = "player", max_hp = 170, attack = 22, range = 240, cooldown = 1.2, healer = true, light = 120, sounds = { hit = "heal.wav" },
})

character("goblin", "goblin", { attack = blow(0.08) }, {
  side = "enemy", max_hp = 90, attack = 18, defense = 2, cooldown = 0.7, speed = 58, height = 48, sounds = { hit = "club.wav" },
})
character("wolf", "wolf", { attack = blow(0.07) }, {
  side = "enemy", max_hp = 55, attack = 13, cooldown = 0.4, speed = 115, stride = 0.06, height = 38, sounds = { hit = "bite.wav" },
})
-- She stops short of the keep, and arrows hardly hurt her. Reflecting her own hex does.
character("witch", "witch", { attack = blow(0.08, "hit", 4), ranged_attack = blow(0.14, "emit") }, {
  side = "enemy", max_hp = 120, attack = 28, defense = 14, range = 290, cooldown = 1.5, speed = 60, height = 66, stands_off = true,
  tags = { "caster" }, projectile = "hex", muzzle = { x = 28, y = -40 }, light = 110, light_color = "#c060ff",
  sounds = { hit = "club.wav", emit = "spell.wav" },
})
character("ogre", "ogre", { attack = blow(0.19) }, {
  side = "enemy", max_hp = 1100, attack = 60, defense = 6, cooldown = 1, speed = 38, stride = 0.16, height = 98, boss = true,
  tags = { "boss" }, light = 140, light_color = "#ff5040", sounds = { hit = "smash.wav" },
})

define("clip", "keep", { sheet = "props", frames = { 5 } })
-- It stops every raider that reaches it, and never strikes back.
define("unit", "keep", {
  name = tr("Keep"), side = "player", max_hp = 900, blocks = 99, reach = 84, height = 110, light = 300, light_power = 0.7, clips = { idle = "keep" },
  scale = 0.62, origin_y = 0.72, layer = "standing", body = { type = "static", radius = 44, y = -10 },
})
