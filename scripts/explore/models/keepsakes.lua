-- The small things that can be examined, each around its own middle.
local INK = "#2c2838"

define("model", "pet", { parts = {
  { shape = "cylinder", z = 0.03, pitch = 90, w = 0.22, h = 0.06, d = 0.27, sides = 14, color = "#f078b0", glow = 0.3 },
  { y = -0.045, w = 0.145, h = 0.125, d = 0.066, color = "#fff3dc", glow = 0.4 },
  { y = -0.033, w = 0.12, h = 0.1, d = 0.08, texture = "pet.png", glow = 0.8 },
  { shape = "sphere", x = -0.04, y = -0.075, w = 0.028, d = 0.09, sides = 6, color = "#ffe070" },
  { shape = "sphere", y = -0.085, w = 0.028, d = 0.09, sides = 6, color = "#ffe070" },
  { shape = "sphere", x = 0.04, y = -0.075, w = 0.028, d = 0.09, sides = 6, color = "#ffe070" },
  { shape = "cylinder", y = 0.13, w = 0.015, h = 0.06, sides = 5, color = "#d0d0d8" },
} })

define("model", "tape", { parts = {
  { y = -0.1, w = 0.32, h = 0.2, d = 0.04, texture = "tape.png", glow = 0.6 },
  { y = -0.105, w = 0.33, h = 0.21, d = 0.03, color = INK },
} })

define("model", "camera", { parts = {
  { y = -0.08, w = 0.3, h = 0.16, d = 0.09, color = INK },
  { y = -0.083, w = 0.21, h = 0.166, d = 0.098, color = "#ffc830", glow = 0.4 },
  { shape = "cylinder", y = -0.01, pitch = 90, w = 0.1, h = 0.07, color = INK },
  { shape = "cylinder", y = -0.01, pitch = 90, w = 0.055, h = 0.075, color = "#78a8d8", glow = 0.6 },
  { x = 0.09, y = 0.04, z = -0.045, w = 0.06, h = 0.03, d = 0.02, glow = 0.9 },
  { shape = "cylinder", x = -0.11, y = 0.08, w = 0.035, h = 0.015, sides = 6, color = "#d8483c" },
} })

define("model", "boat", { parts = {
  { shape = "cylinder", y = -0.16, roll = 180, w = 0.24, h = 0.14, d = 0.7, taper = 0.4, sides = 8, color = "#d8483c" },
  { shape = "cylinder", y = -0.16, w = 0.22, h = 0.012, d = 0.66, sides = 8, color = "#e0b880" },
  { shape = "cylinder", y = -0.16, z = -0.06, w = 0.018, h = 0.62, sides = 5, color = "#8a6440" },
  { shape = "ramp", y = -0.1, z = 0.11, w = 0.008, h = 0.53, d = 0.32, color = "#e0ecff", glow = 0.4 },
  { shape = "ramp", y = -0.1, z = -0.19, yaw = 180, w = 0.008, h = 0.42, d = 0.22, color = "#fff3dc", glow = 0.4 },
} })

local FUR = "#e89848"

define("model", "cat", { parts = {
  { shape = "sphere", y = -0.22, z = 0.03, w = 0.26, h = 0.34, d = 0.32, sides = 10, color = FUR, gradient = "#c87030" },
  { shape = "sphere", y = -0.12, z = -0.08, w = 0.14, h = 0.2, sides = 8, color = "#fff3dc" },
  { shape = "sphere", y = 0.06, z = -0.07, w = 0.19, h = 0.16, d = 0.17, sides = 10, color = FUR },
  { x = -0.055, y = 0.19, z = -0.07, w = 0.07, h = 0.08, d = 0.04, taper = 1, color = FUR },
  { x = 0.055, y = 0.19, z = -0.07, w = 0.07, h = 0.08, d = 0.04, taper = 1, color = FUR },
  { x = -0.036, y = 0.14, z = -0.146, w = 0.022, color = INK },
  { x = 0.036, y = 0.14, z = -0.146, w = 0.022, color = INK },
  { shape = "cylinder", y = -0.17, z = 0.15, pitch = -35, w = 0.045, h = 0.3, sides = 6, color = "#fff3dc", gradient = FUR },
} })
