-- The eight units and their shots. docs/combat.md explains the keys; `card`, `portrait`, `cost`, `terrain`, `bounty` and `harm` are this game's own.
define("sheet", "shots", { image = "shots.png", w = 64, h = 64 })

-- The archer's arrow.
define("projectile", "arrow", { sprite = "shots", frame = 0, scale = 0.5, layer = "air", speed = 640, turns = true, sparks = "#fff1c4" })
-- It bursts over everything within `splash` of its target.
define("projectile", "fireball", {
  extends = "arrow", frame = 1, scale = 0.65, speed = 360, splash = 68, emitter = "embers", sparks = "#ffb13d", impact_sound = "blast.wav",
})
-- The witch's curse.
define("projectile", "hex", { extends = "arrow", frame = 2, speed = 260, emitter = "wisps", sparks = "#d58bff", impact_sound = "thud.wav" })

---Fills in the keys that come from a unit's sheet: its look, its clips and the sound of its death.
---@param sheet string
---@param fields table
---@return table
local function drawn(sheet, fields)
  fields.sprite, fields.scale, fields.origin_y, fields.layer, fields.height = sheet, 0.5, 0.875, "units", fields.height or 56
  fields.sounds.fall = fields.side == "player" and "fall.wav" or "defeat.wav"
  fields.clips = {}
  for _, name in ipairs { "idle", "walk", "attack", "ranged_attack", "heal", "death" } do
    fields.clips[name] = defs.clip[sheet .. "." .. name] and sheet .. "." .. name
  end
  return fields
end

-- The blocker.
define("unit", "warrior", drawn("warrior", {
  name = tr("Warrior"), about = tr("Stands on the road and blocks three enemies."),
  side = "player", card = 1, portrait = 0, cost = 50, terrain = "road",
  max_hp = 260, attack = 22, defense = 6, range = 66, cooldown = 0.45, blocks = 3, reach = 46,
  sounds = { hit = "sword.wav" },
}))

-- A ranged unit, which aims at whoever is nearest the keep.
define("unit", "archer", drawn("archer", {
  name = tr("Archer"), about = tr("Shoots far, at whoever is nearest the keep."),
  side = "player", card = 2, portrait = 1, cost = 60, terrain = "post",
  max_hp = 110, attack = 21, defense = 0, range = 200, cooldown = 0.35, projectile = "arrow", muzzle = { x = 22, y = -24 }, aims_ahead = true,
  sounds = { emit = "bow.wav" },
}))

-- Its attack is the amount that it heals.
define("unit", "healer", drawn("healer", {
  name = tr("Healer"), about = tr("Heals the most injured ally in range."),
  side = "player", card = 3, portrait = 2, cost = 70, terrain = "post", height = 60,
  max_hp = 110, attack = 34, defense = 2, range = 175, cooldown = 0.6, healer = true,
  sounds = { hit = "heal.wav" },
}))

-- The unit with an area skill.
define("unit", "pyromancer", drawn("pyromancer", {
  name = tr("Pyromancer"), about = tr("Throws fire that burns a whole crowd."),
  side = "player", card = 4, portrait = 3, cost = 110, terrain = "post", height = 64,
  max_hp = 120, attack = 34, defense = 0, range = 175, cooldown = 1.1, projectile = "fireball", muzzle = { x = 28, y = -36 },
  sounds = { emit = "fire.wav" },
}))

-- The melee enemy.
define("unit", "goblin", drawn("goblin", {
  name = tr("Goblin"), about = tr("Comes in crowds. Fire thins them."), portrait = 4,
  side = "enemy", bounty = 5, harm = 1, height = 48,
  max_hp = 95, attack = 20, defense = 2, cooldown = 0.7, speed = 56,
  sounds = { hit = "club.wav" },
}))

-- The fast enemy.
define("unit", "wolf", drawn("wolf", {
  name = tr("Wolf"), about = tr("Fast and frail. It slips past a warrior whose hands are full."), portrait = 5,
  side = "enemy", bounty = 4, harm = 1, height = 38,
  max_hp = 55, attack = 15, defense = 0, cooldown = 0.3, speed = 118,
  sounds = { hit = "bite.wav" },
}))

-- The ranged enemy, who fights with her staff when blocked.
define("unit", "witch", drawn("witch", {
  name = tr("Witch"), about = tr("Curses your units from afar, until she is blocked."), portrait = 6,
  side = "enemy", bounty = 9, harm = 1, height = 66,
  max_hp = 90, attack = 21, defense = 1, range = 165, cooldown = 1.6, speed = 48, projectile = "hex", muzzle = { x = 28, y = -40 },
  sounds = { hit = "club.wav", emit = "spell.wav" },
}))

-- The boss.
define("unit", "ogre", drawn("ogre", {
  name = tr("Ogre King"), about = tr("Crushes a warrior who has no healer. Costs the keep six hearts."), portrait = 7,
  side = "enemy", bounty = 60, harm = 6, height = 98, boss = true,
  max_hp = 1500, attack = 70, defense = 7, cooldown = 1, speed = 40,
  sounds = { hit = "smash.wav" },
}))

validate("unit", function(def)
  if def.card and not (type(def.card) == "number" and type(def.cost) == "number" and def.cost >= 0 and def.name and def.side == "player") then
    return 'a unit with a card needs a number for it, a cost, a name and the side "player"', "card"
  elseif def.card and def.terrain ~= "road" and def.terrain ~= "post" then
    return 'terrain must be "road" or "post"', "terrain"
  end
end)

-- The tag "boss" is for one that is still in the fight.
on("unit_spawned", function(unit) unit:set_tag("boss", unit.boss == true) end)
on("died", function(unit) unit:set_tag("boss", false) end)

-- Archers stop whoever is about to get through.
wrap("choose_target", function(inner, shooter, candidates)
  if not shooter.aims_ahead then
    return inner(shooter, candidates)
  end
  local best, least = nil, math.huge
  for _, candidate in ipairs(candidates) do
    local remaining = steer.remaining(candidate) or 0
    if remaining < least then
      best, least = candidate, remaining
    end
  end
  return best
end, -1)
