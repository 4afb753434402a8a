-- Stiff body parts in the character's colours, for mods to build figures from. Each hangs from its joint, and faces -z.
local SKIN, HAIR, TOP, JEANS, CAP, BAG, WHITE = "#f6c8a0", "#6a4028", "#e8503e", "#4a6aa8", "#2a8f88", "#ffc857", "#fff8ec"
local LIPS = "#b85a50"

define("model", "torso", { parts = {
  { shape = "cylinder", y = -0.07, w = 0.35, h = 0.14, d = 0.23, sides = 10, color = JEANS },
  { shape = "cylinder", y = 0.04, w = 0.39, h = 0.38, d = 0.27, sides = 10, taper = 0.04, color = TOP, gradient = "#c83e34" },
  { shape = "sphere", y = 0.31, w = 0.39, h = 0.22, d = 0.27, sides = 10, color = TOP },
  { shape = "cylinder", y = 0.26, w = 0.392, h = 0.05, d = 0.275, sides = 10, color = WHITE },
  { shape = "sphere", y = 0.44, z = 0.07, w = 0.27, h = 0.13, d = 0.22, sides = 8, color = "#c83e34" },
  { x = -0.11, y = 0.2, w = 0.04, h = 0.31, d = 0.27, taper = 0.2, color = BAG },
  { x = 0.11, y = 0.2, w = 0.04, h = 0.31, d = 0.27, taper = 0.2, color = BAG },
} })

define("model", "backpack", { parts = {
  { shape = "cylinder", y = -0.34, z = 0.07, w = 0.31, h = 0.27, d = 0.19, sides = 8, color = BAG, gradient = "#e8a038" },
  { shape = "sphere", y = -0.16, z = 0.07, w = 0.31, h = 0.18, d = 0.19, sides = 8, color = BAG },
  { y = -0.31, z = 0.15, w = 0.19, h = 0.13, d = 0.07, taper = 0.1, color = "#d8862c" },
  { shape = "sphere", x = 0.05, y = -0.14, z = 0.15, w = 0.05, d = 0.03, sides = 6, color = CAP },
} })

define("model", "head", { parts = {
  { shape = "cylinder", y = -0.03, w = 0.1, h = 0.08, sides = 8, color = SKIN },
  { shape = "sphere", y = 0.02, w = 0.27, h = 0.28, sides = 14, color = SKIN, glow = 0.45 },
  { shape = "sphere", y = 0.05, z = 0.035, w = 0.29, h = 0.24, d = 0.26, color = HAIR },
  { shape = "sphere", y = 0.15, z = 0.012, pitch = -12, w = 0.285, h = 0.18, d = 0.285, color = CAP },
  { shape = "cylinder", y = 0.222, z = -0.13, pitch = -8, w = 0.23, h = 0.02, d = 0.26, sides = 10, color = "#1f6f6c" },
  { shape = "sphere", x = -0.052, y = 0.145, z = -0.118, w = 0.03, h = 0.045, d = 0.02, sides = 8, color = "#2c2030" },
  { shape = "sphere", x = 0.052, y = 0.145, z = -0.118, w = 0.03, h = 0.045, d = 0.02, sides = 8, color = "#2c2030" },
  { shape = "sphere", y = 0.115, z = -0.13, w = 0.032, sides = 6, color = "#eeb088", glow = 0.45 },
  { y = 0.083, z = -0.117, w = 0.026, h = 0.007, d = 0.012, color = LIPS },
  { x = -0.02, y = 0.087, z = -0.115, roll = 28, w = 0.022, h = 0.007, d = 0.014, color = LIPS },
  { x = 0.02, y = 0.087, z = -0.115, roll = -28, w = 0.022, h = 0.007, d = 0.014, color = LIPS },
  { shape = "sphere", x = -0.056, y = 0.171, z = -0.126, w = 0.01, sides = 5, glow = 1 },
  { shape = "sphere", x = 0.048, y = 0.171, z = -0.126, w = 0.01, sides = 5, glow = 1 },
  { shape = "sphere", x = -0.135, y = 0.115, w = 0.04, h = 0.06, sides = 6, color = SKIN },
  { shape = "sphere", x = 0.135, y = 0.115, w = 0.04, h = 0.06, sides = 6, color = SKIN },
} })

define("model", "upper_arm", { parts = {
  { shape = "sphere", y = -0.06, w = 0.12, sides = 8, color = TOP },
  { shape = "cylinder", y = -0.24, w = 0.115, h = 0.24, sides = 8, color = TOP },
} })

define("model", "forearm", { parts = {
  { shape = "sphere", y = -0.058, w = 0.116, sides = 8, color = TOP },
  { shape = "cylinder", y = -0.19, w = 0.1, h = 0.19, sides = 8, color = TOP },
  { shape = "sphere", y = -0.28, w = 0.085, h = 0.11, sides = 8, color = SKIN },
} })

define("model", "thigh", { parts = {
  { shape = "cylinder", roll = 180, w = 0.18, h = 0.39, taper = 0.15, sides = 8, color = JEANS },
} })

define("model", "shin", { parts = {
  { shape = "sphere", y = -0.077, w = 0.154, sides = 8, color = JEANS },
  { shape = "cylinder", y = -0.34, w = 0.165, h = 0.34, taper = 0.1, sides = 8, color = JEANS, gradient = "#6484bc" },
  { shape = "cylinder", y = -0.39, z = -0.04, w = 0.15, h = 0.08, d = 0.28, taper = 0.3, sides = 10, color = TOP },
  { shape = "cylinder", y = -0.42, z = -0.04, w = 0.155, h = 0.035, d = 0.285, sides = 10, color = WHITE, glow = 0.4 },
} })
