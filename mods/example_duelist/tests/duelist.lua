local combat = require("lib.combat")

local function duel(hp)
  local enemy = combat.spawn(defs.unit.goblin, 130, 100, { max_hp = 1000, attack = 0 })
  enemy.hp = hp
  combat.spawn(defs.unit["example_duelist.duelist"], 100, 100)
  play.step(35)
  return hp - enemy.hp, play.events("attack_started")[2][2]
end

test("a healthy enemy gets the plain attack", function() expect.equal({ duel(1000) }, { 26, "attack" }) end)

test("a wounded enemy gets a lunge, which lands twice", function() expect.equal({ duel(400) }, { 52, "lunge" }) end)

test("it has a card, and can be placed", function()
  play.click("meadow")
  play.click("example_duelist.duelist")
  play.click(160, 288)
  expect.equal(world.first("player").name, defs.unit["example_duelist.duelist"].name)
  expect.equal(game.state.gold, 105)
end)
