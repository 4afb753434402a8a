-- A top-down crowd as games have it: eight sheets, mixed, each with a four-frame animation, drawn in order of y.
local SHEETS = 8
local GROWTH = tune.same_density and math.sqrt(tune.count / 20000) or 1
local W, H = game.width * GROWTH, game.height * GROWTH

define("layer", "units", { order = 1, sort_y = true })
for i = 1, SHEETS do
  define("sheet", "unit" .. i, { image = "unit" .. i .. ".png", w = 4, h = 4 })
  define("clip", "walk" .. i, { sheet = "unit" .. i, frames = 4, loop = true })
end

on("start", function()
  for _ = 1, tune.count do
    local unit = world.spawn { x = math.random() * W, y = math.random() * H, vx = math.random(-90, 90), vy = math.random(-90, 90), layer = "units" }
    unit:play("walk" .. math.random(SHEETS), 0.8 + 0.4 * math.random()) -- rates that differ keep them out of step
    steer.confine(unit, 0, 0, W, H)
  end
end)

-- The figure that shows the work was done.
on("check", function() state.check = world.count() end)
