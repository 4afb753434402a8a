-- The stage's music and ambient sound, which its map names, and the waves in its water.
local AMBIENCE_SECONDS = 7

local function choose()
  local sounds, boss = state.stage.sounds, false
  world.each("enemy", function(e) boss = boss or e.boss and not e.dead end)
  audio.music(state.phase == "PLAYING" and (boss and sounds.boss_music or sounds.music) or nil, { volume = 0.55 })
end

for _, event in ipairs { "stage_built", "phase_entered", "boss_entered", "zone_opened" } do
  on(event, choose)
end

local function place_sounds()
  for _, loop in ipairs(state.ambience or {}) do loop:stop(0.5) end
  local loops, ambience = {}, state.stage.sounds.ambience
  if ambience then
    table.insert(loops, audio.play(ambience, { loop = true, fade = 0.5 }))
  end
  for i, water in ipairs(world.all("hazard")) do
    table.insert(loops, audio.play("sounds/waves.wav", { loop = true, follow = water, near = 300, range = 1100, start = i * 1.3, fade = 0.5 }))
  end
  state.ambience = loops
end

on("stage_built", place_sounds)

-- Mods may listen for this beat. It also gives an older save its loops.
on("start", function() after(0, "ambience_due") end)
on("ambience_due", function()
  if not state.ambience then place_sounds() end
  after(AMBIENCE_SECONDS, "ambience_due")
end)
