local build = {}

-- A static rect, from its top left corner.
function build.block(x, y, w, h, body)
  body = body or {}
  body.type, body.w, body.h = body.type or "static", w, h
  return world.spawn { x = x + w / 2, y = y + h / 2, body = body }
end

function build.body(x, y, body, fields)
  fields = fields or {}
  fields.x, fields.y, fields.body = x, y, body
  return world.spawn(fields)
end

-- Gravity, and a floor whose top is at y = 0.
function build.floor(body)
  physics.gravity_y = 900
  return build.block(-5000, 0, 10000, 40, body)
end

function build.post(x, y) return build.body(x, y, { type = "static", radius = 1, collides = {} }) end

function build.copy(t, more)
  local copy = {}
  for _, from in ipairs { t, more or {} } do
    for key, value in pairs(from) do copy[key] = value end
  end
  return copy
end

function build.distance(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) end

-- Saves at several moments, and checks that each save goes on as the unbroken game did.
function build.expect_exact(ticks)
  for _ = 1, 4 do
    local save = play.save()
    play.step(ticks)
    local unbroken = play.hash()
    play.load(save)
    play.step(ticks)
    expect.equal(play.hash(), unbroken)
  end
end

return build
