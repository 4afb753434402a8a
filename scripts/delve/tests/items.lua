local arena = require("tests.support.arena")

local function slot_of(hero, id)
  for slot = 1, inventory.size(hero) do
    local stack = inventory.get(hero, slot)
    if stack and stack.item == id then return slot end
  end
end

local function bless(hero, id)
  require("places.shrine").take(hero, arena.place("shrine", -100, 0, { prepare = false, offers = { id }, blessed = {} }), 1)
end

test("an edit to items.csv reaches a running game, and a bad row is refused", function()
  arena.give(arena.room(), "helm")
  local text = asset.text("items.csv")
  play.edit("items.csv", (text:gsub("armor,0.15", "armor,0.5")))
  expect.equal(rules.blow_damage(state.heroes[1], { damage = 20 }), 10)
  expect.fails(function() play.edit("items.csv", (text:gsub("refuel", "refool"))) end, "there is no item_effect refool")
  expect.fails(function() play.edit("items.csv", (text:gsub("slash,11", "slash,eleven"))) end, "items.csv:2")
end)

test("a potion heals, and is kept if it would be wasted", function()
  local hero = arena.room()
  play.press("use")
  expect.equal({ inventory.count(hero, "potion"), #play.events("refused") }, { 1, 1 })
  hero.hp = 30
  play.press("use")
  expect.equal({ hero.hp, inventory.count(hero, "potion"), hero.chosen }, { 70, 0, "bomb" })
end)

test("cycling goes through the supplies; oil fills the lamp, and a map shows the floor", function()
  local hero = arena.room()
  arena.give(hero, "oil")
  arena.give(hero, "map")
  state.oil = 20
  play.press("use")
  expect.equal({ state.fog:count(0), hero.chosen }, { 0, "oil" })
  play.press("use")
  expect.near(state.oil, 70, 0.1)
  play.press("cycle")
  expect.equal(hero.chosen, "bomb")
  play.press("cycle")
  expect.equal(hero.chosen, "potion")
end)

test("a bomb breaks rock and monsters, and hurts a hero who stays close", function()
  local hero = arena.room()
  state.cave:fill(1, 39, 19, 5, 15)
  local rat = arena.monster("rat", 16, 20, true)
  arena.give(hero, "bomb")
  play.hold("aim_right")
  play.press("use")
  arena.wait_for("exploded")
  expect.equal({ state.cave:get(39, 26), state.cave:get(43, 26), rat.hp, hero.hp }, { 0, 1, 940, 80 })
end)

test("the pack stops the world, and a slot takes up its weapon", function()
  local hero = arena.room()
  require("items.pack").add(hero, "spear")
  play.press("pack")
  play.step(2)
  local oil = state.oil
  play.click("slot " .. slot_of(hero, "spear"))
  expect.equal({ hero.worn.weapon, state.oil }, { "spear", oil })
  play.press("pack")
  expect.equal({ state.menu, arena.runs(), #play.events("swung") }, { nil, true, 0 })
end)

test("a dropped item waits until its hero has walked away, and the last weapon cannot be dropped", function()
  local hero, pack = arena.room(), require("items.pack")
  arena.give(hero, "mail")
  pack.drop(hero, slot_of(hero, "pick"))
  pack.drop(hero, slot_of(hero, "mail"))
  play.step(40)
  expect.equal({ world.count("pickup"), hero.stats.armor, hero.worn.weapon }, { 1, 0, "pick" })
  hero.x = hero.x + 60
  play.step(3)
  hero.x = hero.x - 60
  arena.wait_for("collected")
  expect.equal(hero.stats.armor, 0.25)
end)

test("a full pack leaves an item on the ground, and a whole hero leaves a heart", function()
  local hero = arena.room()
  inventory.add(hero, "sling", 100)
  for _, id in ipairs { "helm", "heart", "coin" } do require("items.pickups").scatter(id, 1, hero.x, hero.y) end
  play.step(70)
  expect.equal({ world.count("pickup"), state.gold, #play.events("refused") }, { 2, 1, 1 })
  hero.hp = 50
  play.step(50)
  expect.equal(hero.hp, 60)
end)

test("a chest opens once", function()
  arena.room()
  local chest = arena.place("chest", 12, -6, { buried = true })
  play.press("interact")
  play.press("interact")
  play.step(60)
  expect.equal(#play.events("chest_opened"), 1)
  expect.equal(state.gold + 5 * #world.all("pickup") >= chest.contents.coin + 10, true)
end)

test("a shrine gives each hero one of three boons", function()
  local first = arena.room { players = 2 }
  local shrine = arena.place("shrine", -7, -16)
  expect.equal(#shrine.offers, 3)
  play.press("interact")
  play.step()
  play.click("offer 2")
  play.press("interact")
  expect.equal({ first.boons, state.menu, shrine.spent }, { { shrine.offers[2] } })
  play.player(2)
  play.press("interact")
  play.step()
  play.click("offer 3")
  expect.equal({ state.heroes[2].boons, shrine.spent }, { { shrine.offers[3] }, true })
end)

test("boons add health, damage, oil and ore", function()
  local hero = arena.room()
  local burn = rules.oil_burn()
  for _, id in ipairs { "vigor", "might", "thrift", "prospector" } do bless(hero, id) end
  expect.equal({ hero.hp, hero.max_hp, rules.ore_gems(hero) }, { 135, 135, 2 })
  expect.near(rules.hero_blow(hero, defs.item.sword, false).damage, 13)
  expect.near(rules.oil_burn(), burn / 1.6)
end)

test("a cinder step burns what it passes once, and a riposte triples one blow", function()
  local hero = arena.room()
  bless(hero, "cinder_step")
  bless(hero, "riposte")
  local rat = arena.monster("rat", 30, 0, true)
  play.press("dash")
  require("fight.harm").strike(hero, { damage = 10 })
  play.step(20)
  expect.equal(rat.hp, 986)
  hero.x = rat.x + 18
  play.hold("attack")
  play.wait(function() return #play.events("swung") == 2 end)
  expect.equal(rat.hp, 986 - 33 - 11)
end)

test("a kill heals with one ring, and bursts into flame with the other", function()
  local hero = arena.room()
  local function kill(ring)
    arena.give(hero, ring)
    require("fight.harm").strike(arena.monster("rat", 80, 0), { damage = 100, source = hero })
    play.step()
  end
  local bystander = arena.monster("rat", 96, 0, true)
  hero.hp = 50
  kill("ring_leech")
  kill("ring_ember")
  expect.equal({ hero.hp, bystander.hp }, { 51, 984 })
end)
