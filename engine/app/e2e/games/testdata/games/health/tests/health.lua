local health = require("lib.combat.health")

test("a blow is attack less defense, at least a tenth of the attack, and a move may bring its own attack", function()
  local attacker, target = world.spawn { attack = 30 }, world.spawn { max_hp = 100, defense = 10 }
  expect.equal(health.strike(attacker, target), 20)
  expect.equal(health.strike(attacker, target, { attack = 15 }), 5)
  target.defense = 500
  expect.equal(health.strike(attacker, target), 3)
  expect.equal(target.hp, 72)
end)

test("the dead die once, are not healed, and return only when filled", function()
  local unit = health.fill(world.spawn { max_hp = 10 })
  expect.equal({ health.hurt(unit, 25), health.hurt(unit, 25), health.heal(unit, 5) }, { 10, 0, 0 })
  play.step()
  expect.equal({ #play.events("died"), unit.hp, unit:has_tag("injured") }, { 1, 0, false })
  expect.truthy(health.living(health.fill(unit)))
end)

test("a unit destroyed long ago is passed over", function()
  local unit = world.spawn { max_hp = 10 }
  unit:destroy()
  play.step(2)
  expect.equal({ health.strike(world.spawn { attack = 5 }, unit), health.heal(unit, 5) }, { 0, 0 })
end)

test("an amount that is no amount is refused", function()
  local unit = world.spawn { max_hp = 10 }
  expect.fails(function() health.hurt(unit, -1) end, "not negative")
  expect.fails(function() health.heal(unit, 0 / 0) end, "not negative")
end)
