-- Mites come in hundreds. They have no bodies and no tasks: the engine steers them along the trail, and one compiled rule does the rest.
local cave = require("cave")
local harm = require("fight.harm")
local things = require("things")

local BITE_REACH, BITE_SECONDS = 10, 0.35
local BITES_APART = 0.3
local BURN_SECONDS = 0.35
local NOWHERE = { x = -1e6, y = -1e6, range = 0 }

local swarm = {}

define("monster", "mite", { name = tr("Mites"), max_hp = 1, size = 2, speed = 56, damage = 3, swarms = true })

---Adds mites about a point, up to the limit.
---@param x number
---@param y number
---@param count integer
function swarm.hatch(x, y, count)
  local def = defs.monster.mite
  for _ = 1, math.min(count, tune.monsters.swarm_limit - world.count("mite")) do
    local dx, dy = things.turn(math.random(4, 22), 0, math.random(360))
    if cave.is_wall(x + dx, y + dy) then dx, dy = 0, 0 end
    local mite = things.spawn("monster", { def = def, x = x + dx, y = y + dy, hp = 1, bite = 0, heat = 0, pose = "walk", tags = { "mite", "foe" } })
    steer.flow(mite, state.trail, def.speed * (0.6 + 0.8 * math.random()), { stay = true, separation = 4.5 })
    steer.face(mite)
  end
end

---@param mite Entity
---@param other { x: number, y: number }
---@param range number
---@return boolean
local function is_near(mite, other, range)
  local dx, dy = other.x - mite.x, other.y - mite.y
  return dx * dx + dy * dy < range * range
end

on("mite_burnt", function(mite) harm.strike(mite --[[@as Monster]], { damage = 1, light = true }) end)

on("mite_bit", function(mite)
  mite.bite = 0
  local hero = world.nearest(mite.x, mite.y, BITE_REACH, "standing")
  -- However many cling to a hero, only so many bites get through.
  if not hero or state.seconds < (hero.bitten_at or 0) + BITES_APART then return end
  hero.bitten_at = state.seconds
  harm.strike(hero --[[@as Hero]], { damage = mite.damage, source = mite, light = true })
end)

on("update", function(dt)
  if dt == 0 or world.count("mite") == 0 then return end
  local standing, flares = world.all("standing"), world.all("flare")
  local first, second = standing[1] or NOWHERE, standing[2] or NOWHERE
  local flare, older_flare = flares[#flares] or NOWHERE, flares[#flares - 1] or NOWHERE
  world.each("mite", function(mite)
    local clings = is_near(mite, first, BITE_REACH) or is_near(mite, second, BITE_REACH)
    local burns = is_near(mite, flare, flare.range) or is_near(mite, older_flare, older_flare.range)
    mite.bite = clings and mite.bite + dt / BITE_SECONDS or 0
    mite.heat = burns and mite.heat + dt / BURN_SECONDS or 0
    if mite.heat >= 1 then
      -- A flare has burnt a mite.
      emit("mite_burnt", mite)
    elseif mite.bite >= 1 then
      -- A mite has clung to a hero for long enough to bite.
      emit("mite_bit", mite)
    end
  end)
end)

on("died", function(monster)
  if monster:has_tag("mite") then monster:destroy() end
end)

return swarm
