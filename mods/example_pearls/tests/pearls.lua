local KNIFE, PEARL, CLAM = "example_pearls.knife", "example_pearls.pearl", "example_pearls.clam"

local function standing_clams()
  local clams = {}
  for _, resource in ipairs(world.all("resource")) do
    clams[#clams + 1] = resource.def.id == CLAM and resource.body and resource or nil
  end
  return clams
end

test("the knife is crafted, and opens a clam for its pearl", function()
  local player, clam = game.state.player, standing_clams()[1]
  inventory.add(player.bags, "iron_ore")
  inventory.add(player.bags, "stick")
  play.press("inventory")
  play.click("craft:" .. KNIFE)
  play.press("inventory")
  expect.equal(inventory.get(player.hotbar, 1).item, KNIFE)
  clam.x, clam.y = player.x, player.y + 18
  play.hold("swing")
  play.wait(function() return clam.depleted end)
  expect.between(inventory.count(player.bags, PEARL), 1, 2)
end)

test("without the mod its items are placeholders and its clams are gone, and both come back with it", function()
  inventory.add(game.state.player.backpack, PEARL, 4)
  inventory.add(game.state.player.hotbar, KNIFE, 2)
  require("lib.harvest.piles").drop(game.state.player, game.state.player.hotbar, 2)
  expect.equal(#standing_clams(), 6)
  play.switch_mod("example_pearls", false)
  play.press("swing")
  play.step(40)
  play.press("inventory")
  expect.contains(play.texts(), "Its mod is not running. It is kept until that returns.")
  expect.equal({ #standing_clams(), world.first("pile").sprite }, { 0, "icons/missing.png" })
  play.click("backpack:1")
  play.click("backpack:9")
  play.load(play.save())
  expect.equal(inventory.get(game.state.player.backpack, 9), { item = PEARL, count = 4, missing = true })
  play.switch_mod("example_pearls", true)
  play.step()
  expect.equal(inventory.get(game.state.player.backpack, 9), { item = PEARL, count = 4 })
  expect.equal({ #standing_clams(), world.first("pile").sprite }, { 6, "example_pearls:knife.png" })
  expect.equal(play.warnings(), {})
end)

test("a save made with the mod loads without it", function()
  local save = play.save()
  play.switch_mod("example_pearls", false)
  play.load(save)
  play.step()
  expect.equal(#standing_clams(), 0)
end)
