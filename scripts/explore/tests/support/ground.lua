-- What the tests share: a bare field to measure on, and the tunables at both ends of their ranges.
local ground = {}

-- Returns the source of a scene that has only a floor and the given parts.
function ground.scene(parts)
  return asset.text("scene.lua") .. ('\npatch("model", "suburb", { parts = { { y = -1, w = 400, h = 1, d = 400 }, %s } })'):format(parts or "")
end

function ground.apart(x, y, z, to_x, to_y, to_z)
  return math.sqrt((to_x - x) ^ 2 + (to_y - y) ^ 2 + (to_z - z) ^ 2)
end

ground.RANGES = {
  ["camera.distance"] = { 3.5, 2.5, 5 }, ["camera.height"] = { 0.8, 0.5, 1.2 }, ["camera.pitch"] = { 15, 10, 25 }, ["camera.follow"] = { 4, 2, 8 },
  ["camera.yaw_speed"] = { 150, 90, 300 }, ["camera.look_up"] = { 45, 30, 60 }, ["camera.look_down"] = { 30, 20, 45 },
  ["camera.min_distance"] = { 0.5, 0.3, 1 }, ["move.run_speed"] = { 4.5, 3.5, 6 }, ["move.accel_time"] = { 0.2, 0.1, 0.4 },
  ["move.stop_time"] = { 0.3, 0.2, 0.5 }, ["move.turn_speed"] = { 720, 360, 1080 }, ["move.max_slope"] = { 45, 30, 60 },
  ["move.step_height"] = { 0.15, 0.1, 0.3 },
}

-- Declares a test three times: with the defaults, the least and the most of every tunable. Its body gets the figures to expect.
function ground.at_each_setting(declare, name, body)
  for column, label in ipairs { "defaults", "least", "most" } do
    local set, figures = {}, {}
    for key, range in pairs(ground.RANGES) do
      set[key], figures[key:match("%.(.*)")] = column > 1 and range[column] or nil, range[column]
    end
    declare(("%s (%s)"):format(name, label), { set = set }, function() body(figures) end)
  end
end

return ground
