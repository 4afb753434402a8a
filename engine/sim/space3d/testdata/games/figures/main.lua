local FILE = "explore:hero.glb"

define("model", "hero", { parts = { { file = FILE, yaw = 180, scale = 2 } } })
define("model", "box", { parts = { { y = -0.5 } } })
define("clip", "lap", { file = FILE, animation = "run", events = { start = 0, step = { 0.5, 0.2 }, stop = 0.64 }, fade = 0 })

on("start", function() state.hero = space.set(world.spawn {}, { model = "hero" }) end)
