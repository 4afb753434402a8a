local combat = require("lib.combat")
local resources = require("lib.harvest.resources")

local set = {}

-- Starts the first day, with the captain on bare ground.
function set.day(x, y)
  play.click("Start")
  world.clear("resource")
  state.hero.x, state.hero.y = x or 800, y or 900
  play.step(30)
  play.forget()
end

function set.night()
  play.press("call_night")
  play.wait(function() return #play.events("zone_locked") > 0 end)
end

function set.beside(id, dx, dy)
  return combat.spawn(defs.unit[id], state.hero.x + dx, state.hero.y + (dy or 0))
end

function set.harvest(id)
  local resource = resources.spawn(defs.resource[id], state.hero.x + 50, state.hero.y)
  play.hold("swing")
  play.wait(function() return resource.depleted end)
  play.release()
  play.step(30)
  return resource
end

function set.branches(unit)
  local branches = {}
  for _, event in ipairs(play.events("attack_started")) do
    if event[1] == unit then branches[#branches + 1] = event[2] end
  end
  return branches
end

return set
