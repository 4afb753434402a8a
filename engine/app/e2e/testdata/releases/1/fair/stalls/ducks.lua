-- A level in text, steering, watches, tweens, attachments and a sequence.
local fair = require("fair")
local sequence = require("lib.sequence")
local pond = require("lib.grid").read("pond.txt", 40)

define("sequence", "bow", {
  steps = {
    "again",
    function(_, run) run.data.bows = run.data.bows + 1 end,
    0.2,
    function(_, run) return run.data.bows < 3 and "again" end,
    function(duck)
      duck:tween({ alpha = 0.5, scale = 2 }, 0.2, { ease = "back", done = "duck_grown" })
      return sequence.HOLD
    end,
  },
})

on("start", function()
  local start = pond:first("S")
  local duck = world.spawn { x = start.x, y = start.y, shape = "circle", radius = 9, tags = { "duck" }, emitter = "confetti" }
  steer.path(duck, pond:route("S", "#", "E"), 200)
  steer.face(duck)
  state.hat = world.spawn { shape = "polygon", points = { -6, 0, 6, 0, 0, -9 } }
  state.hat:attach(duck, { y = -9 })
  local finish = pond:first("E")
  world.watch(world.spawn { x = finish.x, y = finish.y }, 5, "duck", "duck_seen")
  steer.confine(world.spawn { x = 5, y = 5, vx = 300, tags = { "fly" } }, 0, 0, 50, 50, "wrap")
end)

on("duck_seen", function(_, duck) steer.home(world.spawn { x = 200, y = 200 }, duck, 600, { done = "dart_landed" }) end)

on("dart_landed", function(dart, duck)
  dart:destroy()
  emit("duck_hit", duck)
  state.bow = sequence.start("bow", duck, { bows = 0 })
end)

on("duck_grown", function() sequence.resume(state.bow) end)

on("sequence_finished", function(id, duck, run)
  assert(id == "bow" and run.data.bows == 3 and duck.alpha == 0.5 and duck.scale == 2)
  assert(duck.x == 140 and duck.y == 100 and state.hat.y == 91 and steer.remaining(duck) == nil)
  assert(world.nearest(0, 0, 500, "duck") == duck and #world.in_circle(25, 25, 40, "fly") == 1)
  fair.finish("ducks")
end)
