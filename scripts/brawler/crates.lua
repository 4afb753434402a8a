-- Breakable crates, and the snacks that some of them hold.
local health = require("lib.combat.health")
local heroes = require("heroes")
local hitbox = require("lib.action.hitbox")
local stage = require("stage")

local CRATE_HP = 10

-- Broken crates, by the id of the map's object, so that saving the map does not bring them back.
state.broken = {}

---How many hit points a snack gives back.
---@return number
function rules.snack_healing()
  return tune.hero.snack
end

on("stage_built", function(plan)
  for _, o in ipairs(plan.crates) do
    if not state.broken[tostring(o.id)] then
      local crate = world.spawn(stage.look_of(o))
      crate.max_hp, crate.team, crate.map_id, crate.snack = CRATE_HP, "scenery", tostring(o.id), o.properties.snack == true
      crate:set_tag("crate", true)
      hitbox.add_hurtbox(health.fill(crate), o.w, o.h)
    end
  end
end)

on("died", function(crate)
  if not crate:has_tag("crate") then
    return
  end
  state.broken[crate.map_id] = true
  -- A crate has been smashed: x, y.
  emit("crate_broken", crate.x, crate.y - crate.h / 2)
  if crate.snack then
    local snack = world.spawn {
      x = crate.x, y = crate.y - 16, sprite = "stage/stage_01/props/snack.png", layer = "actors", tags = { "snack" },
      body = { type = "kinematic", sensor = true, category = "trigger", w = 28, h = 24 },
    }
    snack:tween({ y = snack.y - 8 }, 0.5, { yoyo = true, loop = true })
  end
  crate:destroy()
end)

on("contact", function(snack, hero)
  if snack:has_tag("snack") and heroes.includes(hero) and not hero.dead then
    health.heal(hero, rules.snack_healing(), snack)
    -- The hero has eaten a snack: x, y.
    emit("snack_eaten", snack.x, snack.y)
    snack:destroy()
  end
end)
