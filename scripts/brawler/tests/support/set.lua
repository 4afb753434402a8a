-- What the tests share for setting a scene.
local fighter = require("lib.action.fighter")
local health = require("lib.combat.health")

local set = {}

function set.put(x, y)
  fighter.place(state.hero, x, y or 640)
  play.step(2)
  return state.hero
end

function set.invulnerable() fighter.protect(state.hero, 1e6) end

-- An enemy that stands still and never attacks.
function set.dummy(kind, x)
  local e = fighter.spawn(defs.fighter[kind], x, 640)
  e.flip_x = true
  return e
end

-- Steps into a zone's trigger, and waits for the first wave.
function set.enter(number)
  local plan = state.zones[number].plan
  set.put(plan.trigger.x + 4, plan.room.y + plan.room.h)
  play.wait(function() return world.first("enemy") end)
  return state.zones[number]
end

function set.defeat_wave()
  for _, e in ipairs(world.all("enemy")) do health.hurt(e, 1e6) end
  play.step(2)
end

function set.clear(number)
  local zone = set.enter(number)
  for _ = 1, 20 do
    set.defeat_wave()
    if zone.status == "cleared" then return zone end
    play.step(60)
  end
  error(zone.id .. " did not open")
end

-- Saves the map with some text replaced, given as old, new, old, new...
function set.edit_map(...)
  local text, changes = asset.text(tune.stage), { ... }
  for i = 1, #changes, 2 do
    local from, to = text:find(changes[i], 1, true)
    text = text:sub(1, assert(from, changes[i]) - 1) .. changes[i + 1] .. text:sub(to + 1)
  end
  play.edit(tune.stage, text)
end

function set.layer(name)
  for _, layer in ipairs(tilemap.read(tune.stage).layers) do
    if layer.name == name then return layer end
  end
end

return set
