-- The boss's entrance: he stamps in as a shadow, steps into the light, and has his say.
local style = require("style")

local SHADOW = "#241c48"

---@param boss Entity
---@param strength number
local function stamp(boss, strength)
  audio.play("sounds/land.wav", { pitch = 0.5 })
  fx.burst("thud", boss.x, boss.y)
  fx.shake(strength, 0.15)
  task.wait(0.3)
end

---@param boss Entity
---@param line string
---@param seconds number
local function say(boss, line, seconds)
  local words = world.spawn {
    text = line, text_size = 20, font = "pixel_bold", color = style.GOLD, outline = style.INK, layer = "effects", scale = 0, lifetime = seconds,
  }
  words:attach(boss, { y = -boss.height - 34 })
  audio.play("sounds/growl.wav")
  task.wait_for(words:tween({ scale = 1 }, 0.2, { ease = "back" }))
  task.wait(seconds - 0.2)
end

---The scene when a boss comes on. It runs as a task that ends with him, so a wrapper goes on with `task.call(inner, boss)`.
---@param boss Entity
function rules.boss_entrance(boss)
  local color = boss.color
  boss.color = SHADOW
  for step = 1, 3 do
    task.call(stamp, boss, 2 + step)
  end
  if boss.color == SHADOW then -- a blow may already have enraged him
    task.wait_for(boss:tween({ color = color }, 0.25))
  end
  for _, line in ipairs { tr("Who let you on my dock?"), tr("Nobody leaves without paying!") } do
    if not boss.dead then task.call(say, boss, line, 1.2) end
  end
end

on("boss_entered", function(boss) task.spawn_for(boss, rules.boss_entrance) end)
