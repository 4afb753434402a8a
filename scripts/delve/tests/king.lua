local arena = require("tests.support.arena")

local function approach(players)
  local hero = arena.begin { depth = 5, players = players }
  local king = world.first("boss")
  for i = 1, 100 do hero.boons[i] = "vigor" end
  require("hero.stats").refresh(hero)
  hero.x, hero.y, hero.hp = king.x - 70, king.y, hero.max_hp
  return hero, king
end

local function begin_fight(players)
  local hero, king = approach(players)
  emit("unsealed")
  arena.wait_for("dialogue_line")
  arena.read_on()
  play.wait(function() return not king.shielded end)
  return hero, king
end

local function wound_to(share)
  local king = state.boss
  require("fight.harm").strike(king, { damage = king.hp - math.floor(king.max_hp * share) })
end

test("the King sleeps, and cannot be harmed, until the braziers burn", function()
  local _, king = approach()
  play.step(60)
  expect.falsy(require("fight.harm").strike(king, { damage = 50 }))
  expect.equal({ state.boss, king.hp }, { nil, king.max_hp })
end)

test("the hall is sealed with both heroes inside, and the lamp stops burning", function()
  local _, king = begin_fight(2)
  local map = state.cave
  local walk = map:distances({ map:cell(king.x, king.y) }, { blocked = 2, diagonal = true })
  for _, hero in ipairs(state.heroes) do expect.truthy(walk:get(map:cell(hero.x, hero.y)) >= 0) end
  expect.between(walk:threshold(0, 0, 1):count(1), 250, 330)
  expect.equal({ rules.oil_burn(), world.count("monster") }, { 0, 1 })
end)

test("the King has three phases, and the Ember that he leaves wins the run", function()
  local hero, king = begin_fight()
  for phase = 2, 3 do
    wound_to((4 - phase) / 3)
    play.wait(function() return king.phase == phase end)
    expect.truthy(king.shielded)
    play.wait(function() return not king.shielded end)
    expect.equal(world.count("monster"), 2 * phase - 1, "he calls for help")
  end
  play.wait(function() return #play.events("exploded") > 0 end)
  expect.truthy(hero.hp < hero.max_hp)
  wound_to(0)
  play.wait(function() return world.first("ember") end)
  expect.equal({ world.count("foe"), world.count("hostile") }, { 0, 0 })
  hero.x, hero.y = world.first("ember").x, world.first("ember").y
  play.press("interact")
  expect.equal({ game.outcome, progress.wins, #game.saves() }, { "won", 1, 0 })
end)

test("the fight lasts through a save, a reload and a rewind", function()
  begin_fight()
  play.wait(function() return world.count("hostile") > 0 and world.count("warning") > 0 end)
  arena.expect_lasting(60)
  local hash = play.hash()
  play.step(40)
  play.rewind(40)
  expect.equal(play.hash(), hash)
end)

test("an edit changes the attack that the King is in the middle of", function()
  begin_fight()
  play.wait(function() return world.count("warning") > 0 end)
  local path = "monsters/king_attacks.lua"
  play.edit(path, (asset.text(path):gsub("king.phase > 1", "king.phase > 0")))
  arena.wait_for("slammed")
  expect.equal({ #play.events("shot_ended") + world.count("hostile"), play.warnings() }, { 5, {} })
end)
