-- Chooses the music from what is going on, and places the hum of the swarm.
local floors = require("show.floors")

local VOLUME = 0.7
local SEMITONE = 2 ^ (1 / 12)
local SHOP_RANGE = 70
local HUM_RANGE, LOUDEST_SWARM = 220, 80

---@return string? path, number? pitch
local function track()
  if state.phase == "title" or state.phase == "won" then return "music_title.wav" end
  if state.phase == "lost" or state.descending then return nil end
  if state.boss then return "music_boss.wav", SEMITONE ^ ((state.boss.phase or 1) - 1) end
  if world.first("ember") then return "music_title.wav" end
  if world.nearest(state.focus.x, state.focus.y, SHOP_RANGE, "keeper") then return "music_shop.wav" end
  return "music_caves.wav", floors.look().music_pitch
end

---One loop stands for all the mites. It comes from the nearest, and grows with their number.
local function hum()
  local show, x, y = state.show, state.focus.x, state.focus.y
  local nearest = world.nearest(x, y, HUM_RANGE, "mite")
  if not nearest then
    if show.hum then show.hum:destroy() end
    show.hum = nil
    return
  end
  if not show.hum then
    show.hum = world.spawn { x = nearest.x, y = nearest.y }
    show.hum.sound = audio.play("swarm.wav", { loop = true, follow = show.hum, near = 30, range = HUM_RANGE, volume = 0 })
  end
  show.hum:tween({ x = nearest.x, y = nearest.y }, 0.3)
  show.hum.sound:set { volume = 0.3 + 0.7 * math.min(1, world.count("mite") / LOUDEST_SWARM), fade = 0.3 }
end

on("start", function() audio.music("music_title.wav", { volume = VOLUME }) end)

on("late_update", function()
  if game.tick % 20 ~= 0 then return end
  local path, pitch = track()
  audio.music(path, { volume = VOLUME, pitch = pitch or 1, fade = 1.2 })
  if state.focus then hum() end
end)
