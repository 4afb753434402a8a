local stage = require("tests.support.stage")
local BARE = stage.BARE

test("what does not fit is dropped on the ground, and can be picked up later", BARE, function()
  stage.extend([[patch("resource", "loose_stone", { drops = { { item = "stone", count = 30 } } })]])
  stage.plant("loose_stone")
  local player = state.player
  inventory.add(player.bags, "stone", 17)
  inventory.add(player.bags, "wood", 310)
  stage.act("interact")
  expect.equal({ stage.count("stone"), stage.on_ground("stone"), world.count("pile") }, { 20, 27, 2 })
  play.step(60)
  inventory.take(player.backpack, 2)
  for _ = 1, 2 do
    local pile = world.first("pile")
    player.x, player.y = pile.x, pile.y
    stage.act("interact")
  end
  expect.equal({ stage.count("stone"), stage.on_ground("stone") }, { 40, 7 })
end)

test("a craft takes all its ingredients or none", BARE, function()
  local player = state.player
  inventory.add(player.backpack, "stick", 3)
  inventory.add(player.hotbar, "stone", 2)
  inventory.add(player.backpack, "fibre", 1)
  play.press("inventory")
  play.click("craft:hatchet")
  expect.equal({ stage.slots(player.backpack), stage.slots(player.hotbar) }, { "1:stick*3 2:fibre*1", "1:stone*2" })
  inventory.add(player.backpack, "fibre", 1)
  play.click("craft:hatchet")
  expect.equal({ stage.slots(player.backpack), stage.slots(player.hotbar) }, { "1:stick*1", "1:hatchet*1" })
end)

test("a craft with no room puts what it made on the ground", BARE, function()
  for item, count in pairs({ stick = 20, stone = 20, fibre = 20, wood = 290 }) do
    inventory.add(state.player.bags, item, count)
  end
  play.press("inventory")
  play.click("craft:hatchet")
  expect.equal({ stage.count("stick"), stage.count("hatchet"), stage.on_ground("hatchet") }, { 18, 0, 1 })
end)

test("every resource is planted, and grows back whole (soak)", function()
  local planted = {}
  for _, resource in ipairs(world.all("resource")) do
    planted[resource.def.id] = (planted[resource.def.id] or 0) + 1
    require("lib.harvest.gathering").strike(state.player, resource, { tool_type = resource.tool_type, damage = 99 })
  end
  for id, def in pairs(defs.resource) do
    expect.equal(planted[id], def.grows and def.grows.count, id)
  end
  play.step(29 * 60)
  for _, resource in ipairs(world.all("resource")) do
    expect.truthy(resource.depleted and resource.hidden and not resource.body)
  end
  play.step(47 * 60)
  for _, resource in ipairs(world.all("resource")) do
    expect.truthy(not resource.depleted and not resource.hidden and resource.body)
    expect.equal({ resource.hp, resource.scale }, { resource.def.hp, 1 })
  end
end)

test("the objective line leads to the launch, which wins", BARE, function()
  local player = state.player
  local function given(item, count, objective)
    inventory.add(player.bags, item, count)
    play.step(2)
    expect.contains(play.texts(), objective)
  end
  given("stick", 1, "Gather Stick: 1/2")
  given("stick", 1, "Gather Stone: 0/2")
  given("stone", 2, "From: Berry bush. For: Stone hatchet")
  given("fibre", 2, "Craft: Stone hatchet")
  given("hatchet", 1, "From: Palm. For: Stone pickaxe")
  given("pickaxe", 1, "Gather Wood: 0/12")
  inventory.add(state.chest, "raft")
  given("wood", 1, "Take from the chest: Raft")
  given("raft", 1, "The slipway is on the south shore")
  play.hold("down")
  play.step(40)
  play.release()
  play.press("interact")
  expect.equal(stage.count("raft"), 0)
  expect.contains(play.texts(), "Launch the raft")
  expect.falsy(game.outcome)
  play.press("interact")
  play.wait(function() return game.outcome end)
  expect.equal(game.outcome, "won")
  play.step()
  play.click("Play again")
  expect.equal({ state.phase, stage.slots(state.player.backpack), state.raft or false }, { "ashore", "", false })
end)

test("the objective leads back to a raft that was dropped", BARE, function()
  inventory.add(state.player.backpack, "raft")
  require("lib.harvest.piles").drop(state.player, state.player.backpack, 1)
  play.step(2)
  expect.equal(state.objective.place, world.first("pile"))
  expect.contains(play.texts(), "Pick up: Raft × 1")
end)

test("a palm turns faint while the castaway is behind it", BARE, function()
  local palm = stage.plant("palm", 0)
  palm.y = palm.y + 40
  play.step(20)
  expect.near(palm.alpha, 0.5)
  play.hold("left")
  play.step(60)
  expect.near(palm.alpha, 1)
end)

test("the coast keeps the castaway ashore", BARE, function()
  for _, way in ipairs({ "left", "up", "right", "down" }) do
    local player = stage.player()
    play.hold(way)
    play.step(360)
    play.release()
    expect.between(((player.x - 600) / 330) ^ 2 + ((player.y - 460) / 235) ^ 2, 0.6, 1.4, way)
    expect.equal(player.clip, "walk_" .. way)
  end
end)

for name, case in pairs({
  ["a drop of an unknown item"] = { 'patch("resource", "palm", { drops = { { item = "wod" } } })', 'drops[1]: unknown item "wod"' },
  ["a drop with a bad count"] = { 'patch("resource", "palm", { drops = { { item = "wood", count = { 3, 1 } } } })', "count must be" },
  ["a drop with a bad chance"] = { 'patch("resource", "palm", { drops = { { item = "wood", chance = 30 } } })', "chance must be" },
  ["a drop with an unknown key"] = { 'patch("resource", "palm", { drops = { { item = "wood", amount = 3 } } })', 'unknown key "amount"' },
  ["drops that are no list"] = { 'patch("resource", "palm", { drops = { item = "wood" } })', "drops must be a list" },
  ["an unknown ingredient"] = { 'define("recipe", "x", { makes = "wood", ingredients = { { item = "tin", count = 1 } } })', 'unknown item "tin"' },
  ["a recipe for an unknown item"] = { 'define("recipe", "x", { makes = "boat", ingredients = {} })', 'makes: unknown item "boat"' },
  ["a cycle of extends"] = { 'define("item", "a", { extends = "b" }) define("item", "b", { extends = "a" })', "goes round in a circle" },
  ["a tool type that nothing has"] = { 'patch("resource", "palm", { tool_type = "saw" })', 'no item has the tool_type "saw"' },
  ["a missing icon"] = { 'patch("item", "wood", { icon = "icons/wod.png" })', 'icon: unknown asset "icons/wod.png"' },
  ["a stack limit of 0"] = { 'patch("item", "wood", { stack_limit = 0 })', "stack_limit must be" },
  ["an unknown ending"] = { 'patch("resource", "palm", { ending = "melt" })', 'unknown ending "melt"' },
}) do
  test(name .. " is a load error with file and line", BARE, function()
    for _, part in ipairs({ "extra.lua:2: ", case[2] }) do
      expect.fails(function() stage.extend("\n" .. case[1]) end, part)
    end
  end)
end
