-- Changes looks in every way that a game can, at random.
define("layer", "ground", { order = 0 })
define("layer", "units", { order = 1, sort_y = true })
define("layer", "beside", { order = 1, parallax_x = 0.5 })
define("layer", "unseen", { order = 2, hidden = true })
define("sheet", "small", { image = "a.png", w = 4, h = 4 })
define("sheet", "wide", { image = "b.png", w = 8, h = 4, pixel_art = true })
define("clip", "small", { sheet = "small", frames = 4, duration = 0.03, loop = true })
define("clip", "wide", { sheet = "wide", frames = 2, duration = 0.05 })

local function any(list) return list[math.random(#list)] end

local VALUES = {
  sprite = { "small", "wide", "a.png" }, frame = { 0, 1, 5 }, shape = { "none", "none", "rect", "circle", "line" }, w = { 0, 30, 900 }, h = { 0, 20 },
  radius = { 3, 400 }, points = { { 0, 0, 500, 9 } }, color = { "#f80", "#08f8" }, alpha = { 0, 0.5, 1 }, flash = { 1 }, scale = { 1, 3, -2 },
  scale_x = { 1, 60 }, origin_x = { 0, 20 }, origin_y = { 1 }, flip_x = { true, false }, flip_y = { true, false }, hidden = { true, false, false },
  additive = { true, false }, screen = { true, false, false }, layer = { "units", "beside", "unseen", "ground" }, order = { 0, 1, 1e-9, -1e9 },
  angle = { 30, 1e7 }, spin = { 200 }, y = { 100, 100 + 1e-9 }, blur = { 0, 300 }, outline = { "#fff" },
}
local FIELDS = {}
for field in pairs(VALUES) do FIELDS[#FIELDS + 1] = field end

local function spawn()
  return world.spawn {
    x = math.random() * 1600 - 160, y = math.random() * 900 - 90, vx = math.random(-900, 900), sprite = "small", tags = { "unit" }, layer = "units",
  }
end

local CHANGES = {
  function(e) e:play(any { "small", "wide" }) end,
  function(e) e:tween({ alpha = 0.2, scale_y = 4, color = "#00f" }, 0.1) end,
  function(e) e:destroy() spawn() end,
  function(e) spawn():attach(e, { x = 5, flips = true }) end,
  function(e) steer.face(e) end,
  function(e) e.x, e.vx = camera.x + math.random(-640, 640), 0 end, -- so that a crowd stays in view
}

on("start", function()
  for _ = 1, 4200 do spawn() end
end)

on("update", function()
  local all = world.all()
  for _ = 1, 600 do
    local field = any(FIELDS)
    all[math.random(#all - 1)][field] = any(VALUES[field])
  end
  for _ = 1, 200 do
    local e = any(all)
    if e:alive() then any(CHANGES)(e) end
  end
  camera.x, camera.zoom = 640 + game.tick * 9 % 300, 1 + math.random() / 4
end)
