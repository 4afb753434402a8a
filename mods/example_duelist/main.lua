-- A unit with an attack branch of its own. A mod can use the game's definitions and sounds.
local SHEET, UNIT = "example_duelist.sheet", "example_duelist.duelist"
local WOUNDED = 0.5

define("sheet", SHEET, { image = "duelist.png", w = 224, h = 192 })

local clips = {}
for name, clip in pairs {
  idle = { row = 0, duration = 0.16, loop = true },
  attack = { row = 2, duration = 0.07, events = { hit = 3 } },
  death = { row = 3, duration = { 0.07, 0.07, 0.07, 0.07, 0.1, 0.6 }, events = { fall = 0 } },
  -- The clip shows the thrust twice, and both thrusts hit.
  lunge = { row = 4, frames = { 0, 1, 2, 3, 1, 3, 4, 5 }, duration = 0.06, events = { hit = { 3, 5 } } },
} do
  clips[name], clip.sheet, clip.frames = "example_duelist." .. name, SHEET, clip.frames or 6
  define("clip", clips[name], clip)
end

-- A quick blocker who holds one enemy at a time.
define("unit", UNIT, {
  extends = "warrior", name = tr("Duelist"), about = tr("Blocks one enemy, and lunges twice at the wounded."),
  card = 5, cost = 75, sprite = SHEET, portrait = "duelist_card.png", clips = clips,
  max_hp = 170, attack = 28, defense = 3, cooldown = 0.3, blocks = 1,
})

wrap("attack_branch", function(inner, unit)
  local branch = inner(unit)
  if branch and unit.def.id == UNIT and unit.target.hp <= unit.target.max_hp * WOUNDED then
    return "lunge"
  end
  return branch
end)
