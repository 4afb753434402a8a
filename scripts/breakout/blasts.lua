-- The blast brick, which damages its neighbours when it breaks, and so sets off others of its kind.
local bricks = require("bricks")

local FUSE = 0.09

define("clip", "blast_brick", { sheet = "bricks", row = 4, frames = { 0, 1, 2, 1 }, duration = 0.14, loop = true })

-- `blast` is how far it reaches, in pixels between middles.
define("brick", "blast", { extends = "soft", symbol = "!", score = 20, clip = "blast_brick", shards = "#ff8a4c", blast = 75 })

---How many hit points a blast takes from a brick within its reach.
---@param brick Entity
---@return number
function rules.blast_damage(brick) -- luacheck: no unused args
  return 2
end

on("brick_broken", function(brick)
  if brick.blast then
    -- A broken blast brick is about to go off: an entity with its place and `reach`.
    world.spawn { x = brick.x, y = brick.y, reach = brick.blast, tags = { "fuse" } }:after(FUSE, "fuse_burnt")
  end
end)

on("fuse_burnt", function(fuse)
  fuse:destroy()
  -- A blast has gone off: x, y, reach.
  emit("blast", fuse.x, fuse.y, fuse.reach)
  for _, brick in ipairs(world.in_circle(fuse.x, fuse.y, fuse.reach, "breakable")) do
    bricks.damage(brick, rules.blast_damage(brick))
  end
end)

on("bricks_laid", function() world.clear("fuse") end)
