local BARE = { set = { ["island.abundance"] = 0 } }

local function dig(x, y)
  local player = game.state.player
  player.x, player.y, player.aim_x, player.aim_y = x, y, 1, 0
  inventory.add(player.hotbar, "example_ponds.spade", 1 - inventory.count(player.hotbar, "example_ponds.spade"))
  play.press("swing")
  play.wait(function() return not player.busy end)
end

local function walk_right()
  play.hold("right")
  play.step(30)
  play.release()
  return game.state.player.x
end

test("a pond stops the castaway, lasts through a save, and can be filled in", BARE, function()
  dig(600, 456)
  expect.equal(state.ponds:find(1), { 38, 28 })
  play.load(play.save())
  expect.near(walk_right(), 38 * 16 - 4, 0.5)
  dig(600, 456)
  expect.truthy(walk_right() > 39 * 16)
end)

test("nothing is dug under the camp or in the sea", BARE, function()
  dig(game.state.chest.x - 16, game.state.chest.y)
  dig(948, 460)
  expect.equal(state.ponds:count(1), 0)
end)

test("without the mod the ponds are gone, and they come back with it", BARE, function()
  dig(600, 456)
  play.switch_mod("example_ponds", false)
  expect.truthy(walk_right() > 39 * 16)
  play.switch_mod("example_ponds", true)
  game.state.player.x = 600
  expect.near(walk_right(), 38 * 16 - 4, 0.5)
  expect.equal(play.warnings(), {})
end)
