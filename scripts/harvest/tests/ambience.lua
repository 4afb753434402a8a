---@return number the summed volume of a file's loops
local function loudness(path)
  local sum = 0
  for _, loop in ipairs(play.loops()) do
    sum = sum + (loop.path == path and loop.volume or 0)
  end
  return sum
end

test("the fire is heard in the camp, and the surf on the shore", function()
  local coast = require("coast")
  state.player.x, state.player.y = 632, 630
  expect.equal(loudness("fire.wav"), 1)
  state.player.x, state.player.y = coast.W / 2, coast.H / 2
  local inland = loudness("surf.wav")
  expect.near(loudness("fire.wav"), 0, 0.01)
  for _, corner in ipairs(coast.corners) do
    state.player.x, state.player.y = corner.x, corner.y
    expect.between(loudness("surf.wav"), 2 * inland + 0.2, 2)
  end
end)
