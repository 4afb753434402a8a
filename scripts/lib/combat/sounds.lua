-- The only combat file that makes a sound: each unit's `sounds` maps logical names to its own.
local VARIATIONS = 7

on("cue", function(unit, name)
  local sounds = unit.sounds
  if sounds and sounds[name] then
    -- The pitch varies with the tick, so that sounds do not use the game's random stream.
    audio.play(sounds[name], { pitch = 0.94 + (game.tick + unit.id) % VARIATIONS * 0.02 })
  end
end)
