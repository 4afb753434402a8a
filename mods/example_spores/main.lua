-- A monster and a floor theme are one definition each. The art is in this mod's folder.
require("puffcap")

define("floor_theme", "spores", {
  name = tr("The Spore Garden"), depth = 2, weight = 3, rock = 0.49,
  liquid = { level = 0.45, speed = 0.6 },
  monsters = { puffcap = 4, toad = 2, rat = 2 }, packs = 10, ambush = 4, traps = 2,
  advice = tr("When a puffcap swells, back away. Its spores hang in the air."),
})

require("look")
