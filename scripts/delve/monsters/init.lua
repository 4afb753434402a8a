-- Every monster, and what happens when one dies.
local pace = require("pace")
local pickups = require("items.pickups")
local things = require("things")
require("monsters.mind")
require("monsters.rat")
require("monsters.toad")
require("monsters.skeleton")
require("monsters.beetle")
require("monsters.wisp")
require("monsters.nest")
require("monsters.king")

local CORPSE_SECONDS = 0.6

validate("monster", function(monster)
  if not monster.name then return "a monster needs a name", "name" end
  for _, key in ipairs { "max_hp", "size", "speed", "damage" } do
    if type(monster[key]) ~= "number" then return "a monster needs a number for " .. key, key end
  end
  if not monster.swarms and not monster.mind and not (monster.attack and monster.range) then
    return "a monster needs an attack and a range, or a mind", "attack"
  end
end)

---What a monster leaves, as counts by item id.
---@param monster Monster
---@return table<string, integer>
function rules.monster_drops(monster)
  -- Hunters carry nothing, or waiting in the dark would pay.
  if monster.hunter then return {} end
  return { coin = math.random(0, monster.gold or 0), heart = math.random() < 0.1 and 1 or 0 }
end

on("died", function(monster)
  if not monster:has_tag("monster") then return end
  state.kills = state.kills + 1
  for item, count in pairs(rules.monster_drops(monster)) do pickups.scatter(item, count, monster.x, monster.y) end
  monster.body = { radius = 3, damping = 7, fixed_angle = true, silent = true, collides = { "wall" } }
  monster.lifetime = monster.corpse_seconds or CORPSE_SECONDS
  things.pose(monster, "die")
  pace.hit_stop(monster.boss and 8 or 1.5)
end)
