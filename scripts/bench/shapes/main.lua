-- Bouncing shapes, drawn in order of y: circles, rounded boxes with an outline, and turning triangles.
define("layer", "units", { order = 1, sort_y = true })

local LOOKS = {
  { shape = "circle", radius = 4, color = "#ff7b8a" },
  { shape = "rect", w = 10, h = 8, radius = 2, color = "#6fc8ff", outline = "#ffffff", line_width = 1 },
  { shape = "polygon", points = { 0, -5, 5, 4, -5, 4 }, color = "#ffc857", spin = 90 },
}

on("start", function()
  for i = 1, tune.count do
    local shape = world.spawn { x = math.random() * game.width, y = math.random() * game.height, layer = "units" }
    for field, value in pairs(LOOKS[i % #LOOKS + 1]) do shape[field] = value end
    shape.vx, shape.vy = math.random(-90, 90), math.random(-90, 90)
    steer.confine(shape, 0, 0, game.width, game.height)
  end
end)

-- The figure that shows the work was done.
on("check", function() state.check = world.count() end)
