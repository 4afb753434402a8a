-- The surf and the camp fire, heard from where the castaway stands.
local coast = require("coast")

local SURF_PLACES = 12

local function place_sounds()
  audio.listen(state.player)
  for i = 1, SURF_PLACES do
    local corner = coast.corners[math.ceil(i * #coast.corners / SURF_PLACES)]
    -- Each starts at another wave, so that the shore does not break all at once.
    audio.play("surf.wav", { loop = true, x = corner.x, y = corner.y, near = 40, range = 260, start = i * 3.7, volume = 0.7, fade = 1 })
  end
  world.each("camp", function(thing)
    if thing.clip == "fire" then
      audio.play("fire.wav", { loop = true, follow = thing, near = 20, range = 170 })
    end
  end)
end

on("start", place_sounds)
migrate(1, place_sounds) -- older saves have no loops
