-- The stage's music and ambient sound, which its map names.
local AMBIENCE_SECONDS = 7

local function choose()
  local sounds, boss = state.stage.sounds, false
  for _, e in ipairs(world.all("enemy")) do boss = boss or e.boss and not e.dead end
  audio.music(state.phase == "PLAYING" and (boss and sounds.boss_music or sounds.music) or nil, { volume = 0.55 })
end

for _, event in ipairs { "stage_built", "phase_entered", "boss_entered", "zone_opened" } do
  on(event, choose)
end

on("start", function()
  -- It is time for the stage's ambient sound to play again.
  after(0, "ambience_due")
end)

on("ambience_due", function()
  if state.stage.sounds.ambience then audio.play(state.stage.sounds.ambience) end
  after(AMBIENCE_SECONDS, "ambience_due")
end)
