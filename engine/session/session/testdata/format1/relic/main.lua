-- The files beside this folder were written from this game. Neither it nor they may change.
local Purse = class("Purse")
function Purse:add(coins) self.coins = self.coins + coins end

define("unit", "crate", { weight = 3, loot = { "gem" } })
state.rings = 0
progress.runs = 0

on("start", function()
  progress.runs = progress.runs + 1
  state.purse = setmetatable({ coins = 0 }, Purse)
  state.loop = { third = 1 / 3, bytes = "\0\255", huge = math.huge }
  state.loop.again = state.loop
  world.spawn { x = 0, y = 100, w = 400, h = 20, body = { type = "static" } }
  state.crate = world.spawn { def = defs.unit.crate, x = 0, y = 50, vy = 60, tags = { "crate" }, name = "箱", body = { radius = 10 } }
  state.loot, state.seen = defs.unit.crate.loot, { [state.crate] = true }
  state.bell = after(2, "ring", 5)
end)

on("ring", function(times) state.rings = state.rings + times end)
on("update", function() state.purse:add(tune.pay) end)
