-- Two teams roam a field. A ready unit picks the nearest enemy within 60, stands still for a 0.4 s attack that
-- deals damage at 0.2 s, then cools down for 1 s. The dead come back elsewhere. Go moves and watches; Lua decides.
local RANGE, TEAMS = 60, { "red", "blue" }
local SIZE = tune.same_density and 40 * math.sqrt(tune.count) or 4000

state.hits = 0

on("start", function()
  for i = 1, tune.count do
    local vx, vy, team = math.random(-40, 40), math.random(-40, 40), i % 2 + 1
    local unit = world.spawn {
      x = math.random() * SIZE, y = math.random() * SIZE, vx = vx, vy = vy, tags = { TEAMS[team] }, enemy = TEAMS[3 - team], hp = 100,
      shape = "circle", radius = 3, color = team == 1 and "#ff7b8a" or "#6fc8ff",
    }
    steer.confine(unit, 0, 0, SIZE, SIZE)
    world.watch(unit, RANGE, unit.enemy, "sighted", math.random())
  end
end)

on("sighted", function(unit, target)
  unit:after(0.2, "hit", target)
  unit:after(0.4, "recovered", unit.vx, unit.vy)
  world.watch(unit, RANGE, unit.enemy, "sighted", 0.4 + 1)
  unit.vx = 0
  unit.vy = 0
end)

on("hit", function(_, target)
  state.hits = state.hits + 1
  local hp = target.hp - 10
  if hp <= 0 then
    hp, target.x, target.y = 100, math.random() * SIZE, math.random() * SIZE
  end
  target.hp = hp
end)

on("recovered", function(unit, vx, vy)
  unit.vx = vx
  unit.vy = vy
end)

-- The figure that shows the work was done.
on("check", function() state.check = state.hits end)
