local function enter_garden()
  require("delve.run").begin { seed = "moss" }
  require("delve.floor").enter(2)
  play.step()
end

test("the garden can be the second floor, and puffcaps grow in it", function()
  enter_garden()
  expect.equal(game.state.theme, "spores")
  local ids = {}
  for i, monster in ipairs(world.all("monster")) do ids[i] = monster.def.id end
  expect.contains(ids, "puffcap")
end)

test("a puffcap's cloud goes on stinging after it has died", function()
  enter_garden()
  local hero = game.state.heroes[1]
  local puffcap = require("delve.monsters.spawn").spawn("puffcap", hero.x - 20, hero.y)
  require("delve.monsters.mind").wake(puffcap)
  play.wait(function() return #play.events("spores_puffed") > 0 end)
  local cloud, hp = play.events("spores_puffed")[1][2], hero.hp
  expect.equal(hp, 89)
  puffcap:destroy()
  play.step(30)
  hero.x, hero.y = cloud.x, cloud.y
  play.step(90)
  expect.between(hp - hero.hp, 6, 18)
end)

test("a run goes on when the mod is switched off in its garden", function()
  enter_garden()
  for _, monster in ipairs(world.all("monster")) do require("delve.monsters.mind").wake(monster) end
  local hero = game.state.heroes[1]
  require("delve.monsters.mind").wake(require("delve.monsters.spawn").spawn("puffcap", hero.x - 40, hero.y))
  play.step(30)
  play.switch_mod("example_spores", false)
  play.hold("attack")
  play.step(120)
  expect.equal({ game.state.phase, game.state.theme }, { "playing", "spores" })
end)
