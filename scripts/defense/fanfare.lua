-- Music, and the banners and calls that mark a battle's main events.
local INK, GOLD = "#211e34", "#ffd166"

define("particles", "confetti", {
  look = { shape = "rect", layer = "labels" }, color = { GOLD, "#4fb2ff", "#ff7b7b", "#ffffff" }, count = 220, w = 1200, h = 300,
  lifetime = { 1.4, 3 }, speed = { 30, 160 }, size = { 5, 11 }, spin = { -400, 400 }, gravity = 170,
})

---@param text string
---@param color string
local function banner(text, color)
  world.clear("banner")
  local words = world.spawn {
    text = text, x = 640, y = 150, text_size = 52, font = "bold", color = color, outline = INK, screen = true, alpha = 0, tags = { "banner" },
  }
  words:tween({ alpha = 1, y = 170 }, 0.3)
  words:tween({ alpha = 0 }, 0.4, { delay = 1.6, destroy = true })
end

local function march() audio.music("music.wav", { volume = 0.55 }) end

on("wave_started", function(wave)
  audio.play("horn.wav")
  banner(wave == #state.map.waves and tr("Final wave") or tr("Wave {1}", wave), GOLD)
end)

on("rest_started", function(wave)
  march()
  if wave > 1 then
    audio.play("cleared.wav")
  end
  banner(wave > 1 and tr("Wave beaten") or state.map.name, "#ffffff")
end)

on("wave_called", function(wave, seconds)
  if rules.haste_bonus(wave, seconds) > 0 then
    audio.play("coin.wav")
  end
end)

on("unit_spawned", function(unit)
  if unit.boss then
    audio.music("siege.wav", { volume = 0.6 })
  end
end)

on("phase_entered", function(phase)
  if phase == "VICTORY" or phase == "DEFEAT" then
    audio.music()
    audio.play(phase == "VICTORY" and "victory.wav" or "lost.wav")
  else
    march()
  end
  if phase == "VICTORY" then
    fx.burst("confetti", 640, 120)
  end
end)
