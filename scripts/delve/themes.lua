-- The five floors. show/ patches each with its look.

define("floor_theme", "roots", {
  name = tr("The Roots"), depth = 1, rock = 0.505,
  liquid = { level = 0.55, speed = 0.65 },
  monsters = { rat = 3, toad = 1 }, packs = 9, ambush = 3,
})

define("floor_theme", "drowned", {
  name = tr("The Drowned Halls"), depth = 2, rock = 0.49,
  liquid = { level = 0.3, speed = 0.65 },
  monsters = { rat = 2, toad = 2, skeleton = 3 }, packs = 10, ambush = 4, traps = 5,
  advice = tr("Those iron balls care not whom they hit. Lead the skeletons through them."),
})

define("floor_theme", "hive", {
  name = tr("The Hive"), depth = 3, rock = 0.49,
  liquid = { level = 0.48, speed = 0.5 },
  monsters = { toad = 2, skeleton = 2, rat = 1 }, packs = 7, ambush = 3, guard = "nest",
  advice = tr("Mites burn in the light of a flare. Break the nest, or they never stop."),
})

define("floor_theme", "crystal", {
  name = tr("The Crystal Deep"), depth = 4, rock = 0.51,
  liquid = { level = 0.6, speed = 0.65 },
  monsters = { beetle = 2, wisp = 3, skeleton = 2, rat = 1 }, packs = 10, ambush = 4, traps = 2,
  advice = tr("A beetle cannot turn once it runs. Step aside, and strike while it is dazed."),
})

define("floor_theme", "forge", {
  name = tr("The Forge"), depth = 5, rock = 0.485,
  liquid = { level = 0.45, speed = 0.7, damage = 6 },
  monsters = { skeleton = 3, wisp = 2, beetle = 1 }, packs = 7, ambush = 4, traps = 3, boss = "king",
  advice = tr("The King sleeps until the braziers burn. Dash through his fire, not away from it."),
})

validate("floor_theme", function(theme)
  for _, key in ipairs { "depth", "rock", "packs", "ambush" } do
    if type(theme[key]) ~= "number" then return "a floor theme needs a number for " .. key, key end
  end
  if not theme.name then return "a floor theme needs a name", "name" end
  if not (theme.liquid and theme.liquid.level and theme.liquid.speed) then return "liquid needs a level and a speed", "liquid" end
  if not next(theme.monsters or {}) then return "a floor theme needs monsters", "monsters" end
  for id in pairs(theme.monsters) do
    if not defs.monster[id] then return "there is no monster " .. id, "monsters" end
  end
  for _, key in ipairs { "guard", "boss" } do
    if theme[key] and not defs.monster[theme[key]] then return "there is no monster " .. theme[key], key end
  end
end)
