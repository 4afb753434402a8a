-- Makes monsters, which sleep until they are woken.
local things = require("things")

local monsters = {}

---The health of a new monster.
---@param def MonsterDef
---@return number
function rules.monster_health(def)
  local depth = def.boss and 1 or 1 + tune.monsters.health_per_floor * (state.depth - 1)
  return math.floor(def.max_hp * depth * (#state.heroes > 1 and tune.monsters.pair_health or 1))
end

---The damage of a new monster's blows.
---@param def MonsterDef
---@return number
function rules.monster_damage(def)
  return def.damage * (def.boss and 1 or 1 + tune.monsters.damage_per_floor * (state.depth - 1))
end

---@param id string
---@param x number
---@param y number
---@return Monster
function monsters.spawn(id, x, y)
  local def = defs.monster[id] or error("there is no monster " .. tostring(id), 2)
  local health = rules.monster_health(def)
  return things.spawn("monster", {
    def = def, x = x, y = y, hp = health, max_hp = health, damage = rules.monster_damage(def), pose = "idle",
    shielded = def.boss, tags = { "monster", "foe", def.boss and "boss" or nil },
    body = {
      type = def.speed == 0 and "static" or "dynamic", mass = def.mass or 1, damping = 7, friction = 0, fixed_angle = true, silent = true,
      -- However large it looks, a hunter must fit a tunnel of one cell.
      radius = (def.boss or def.speed == 0) and def.size or math.min(def.size, 6), category = "monster",
    },
  })
end

return monsters
