-- Every kind of particle. They are square, as the pixels are.
local LIT = { shape = "rect", layer = "actors", order = 2 }
local GLOWING = { shape = "rect", layer = "glow" }
local FIRE = { "#fff3b0", "#ffcb4d", "#ff8c3a" }

define("particles", "sparks", {
  look = GLOWING, count = 8, color = FIRE, end_color = "#e5483a", size = { 1, 2 }, speed = { 50, 170 },
  damping = 6, lifetime = { 0.15, 0.4 }, end_alpha = 1,
})
define("particles", "blood", {
  look = GLOWING, count = 7, color = { "#e5483a", "#a8253c" }, size = { 1, 3 }, speed = { 40, 150 }, spread = 80, damping = 5, gravity = 160,
  lifetime = { 0.2, 0.45 }, end_alpha = 1, end_scale = 0.4,
})
define("particles", "rubble", {
  look = LIT, count = 12, size = { 1, 4 }, speed = { 40, 110 }, direction = -90, spread = 150, gravity = 420, w = 10, h = 8,
  lifetime = { 0.25, 0.5 }, end_alpha = 1, end_scale = 0.6,
})
define("particles", "dust", {
  look = { layer = "actors", alpha = 0.6 }, count = 5, color = "#bfb09a", size = { 3, 6 }, speed = { 8, 34 }, damping = 4, gravity = -20,
  lifetime = { 0.25, 0.5 }, end_scale = 0.3, w = 4,
})
define("particles", "smoke", {
  look = { layer = "actors", order = 2, alpha = 0.7 }, count = 12, color = { "#463f5c", "#6f6a8a" },
  size = { 6, 13 }, speed = { 20, 100 }, damping = 4, gravity = -50,
  lifetime = { 0.5, 1 }, end_scale = 0.3,
})
define("particles", "splash", {
  look = LIT, count = 5, color = "#c4fbf0", size = 1, speed = { 30, 60 }, direction = -90, spread = 110,
  gravity = 300, lifetime = 0.3, end_alpha = 1, w = 6,
})
define("particles", "twinkle", {
  look = GLOWING, count = 10, size = { 1, 2 }, speed = { 15, 55 }, direction = -90, spread = 40, w = 16, h = 14, lifetime = { 0.4, 0.9 }, rate = 7,
  color = { "#c4fbf0", "#66d9e0" },
})
define("particles", "cinders", {
  look = GLOWING, rate = 9, color = FIRE, end_color = "#a8253c", size = 1, speed = { 18, 42 }, direction = -90, spread = 50, w = 8, h = 4,
  lifetime = { 0.7, 1.5 }, end_alpha = 0.6,
})
define("particles", "fuse", {
  look = GLOWING, rate = 50, color = FIRE, size = 1, speed = { 20, 80 }, direction = -90, spread = 140,
  gravity = 160, lifetime = { 0.15, 0.45 }, end_alpha = 1,
})

-- These fill the view, and drift.
define("particles", "fireflies", {
  look = GLOWING, w = 560, h = 340, rate = 12, color = { "#e4f59a", "#a8d65c" }, size = 1, speed = { 3, 10 }, lifetime = { 2, 4 },
})
define("particles", "drizzle", {
  extends = "fireflies", rate = 30, color = "#66d9e0", speed = 30, direction = 90, spread = 0, gravity = 300, lifetime = 0.4,
})
define("particles", "pollen", { extends = "fireflies", rate = 18, color = { "#ffcb4d", "#d49a5b" }, direction = 20, spread = 90 })
define("particles", "glitter", { extends = "fireflies", rate = 40, color = { "#f2d4ff", "#c4fbf0", "#8c52cc" }, speed = 2, lifetime = { 0.4, 1.4 } })
define("particles", "embers", {
  extends = "fireflies", rate = 26, color = FIRE, end_color = "#a8253c", speed = { 10, 30 }, direction = -80, spread = 50,
})
