-- The stairs down, which are sealed until enough braziers burn.
local floor = require("floor")
local pack = require("items.pack")

define("place", "stairs", {
  prompt = tr("Go down"),
  use = function(_, hero)
    if state.unsealed then return floor.descend() end
    pack.refuse(hero, tr("Sealed. Braziers to light: {1}", state.braziers_needed - state.braziers_lit))
  end,
})
