local scenes = require("lib.scenes")

state.log = {}

local function note(line) table.insert(state.log, line) end

define("scene", "title", {
  ui = function() if ui.button("Play") then scenes.go("level", { transition = state.transition, seconds = 0.2 }, 7) end end,
  leave = function() note("left title") end,
})

define("scene", "level", {
  enter = function(scene, number)
    note("level " .. number)
    scene.ticks = 0
    world.spawn { tags = { "rock" } }
    world.spawn { tags = { "hero", "lasting" } }
    scene:after(5, function() note("late") end)
  end,
  update = function(scene) scene.ticks = scene.ticks + 1 end,
  resume = function(_, bought) note("bought " .. bought) end,
})

define("scene", "shop", { enter = function() world.spawn { tags = { "shelf" } } end })

on("start", function() scenes.go("title", { transition = "cut" }) end)
