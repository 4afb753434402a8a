-- Each character's sheet and clips. Every sheet has the same rows: idle, walk, attack, death and a second attack.

---Defines a character's sheet, and the clips NAME.idle, NAME.walk and NAME.death.
---@param name string
---@param stride number seconds for each frame of its walk
---@param w? integer
---@param h? integer
local function character(name, stride, w, h)
  define("sheet", name, { image = name .. ".png", w = w or 224, h = h or 192 })
  define("clip", name .. ".idle", { sheet = name, frames = 6, duration = 0.16, loop = true })
  define("clip", name .. ".walk", { sheet = name, row = 1, frames = 6, duration = stride, loop = true })
  define("clip", name .. ".death", { sheet = name, row = 3, frames = 6, duration = { 0.07, 0.07, 0.07, 0.07, 0.1, 0.6 }, events = { fall = 0 } })
end

for _, name in ipairs { "warrior", "archer", "healer", "pyromancer", "goblin" } do
  character(name, 0.1)
end
character("wolf", 0.06)
character("witch", 0.13)
character("ogre", 0.16, 384, 320)

-- In every attack, frames 0 to 2 wind up and frame 3 shows the blow.
local SWING = { 0.06, 0.08, 0.1, 0.08, 0.08, 0.1 }
local CAST = { 0.12, 0.14, 0.2, 0.1, 0.12, 0.12 }
local SMASH = { 0.14, 0.18, 0.34, 0.12, 0.2, 0.16 }

define("clip", "warrior.attack", { sheet = "warrior", row = 2, frames = 6, duration = SWING, events = { hit = 3 } })
define("clip", "archer.attack", { sheet = "archer", row = 2, frames = 6, duration = SWING, events = { emit = 3 } })
define("clip", "healer.heal", { sheet = "healer", row = 2, frames = 6, duration = CAST, events = { hit = 3 } })
define("clip", "healer.attack", { sheet = "healer", row = 4, frames = 6, duration = SWING, events = { hit = 3 } })
define("clip", "pyromancer.attack", { sheet = "pyromancer", row = 2, frames = 6, duration = CAST, events = { emit = 3 } })
define("clip", "goblin.attack", { sheet = "goblin", row = 2, frames = 6, duration = SWING, events = { hit = 3 } })
define("clip", "wolf.attack", { sheet = "wolf", row = 2, frames = 6, duration = SWING, events = { hit = 3 } })
define("clip", "witch.ranged_attack", { sheet = "witch", row = 2, frames = 6, duration = CAST, events = { emit = 3 } })
define("clip", "witch.attack", { sheet = "witch", row = 4, frames = 6, duration = SWING, events = { hit = 3 } })
define("clip", "ogre.attack", { sheet = "ogre", row = 2, frames = 6, duration = SMASH, events = { hit = 3 } })
