-- What is seen when a resource is used up. Its `ending` names one of these.
local settings = require("lib.harvest.settings")

-- It is simply gone.
define("ending", "vanish", { play = function() end })

-- It falls away from the actor, lies for a while, and dissolves.
define("ending", "topple", {
  play = function(resource, actor)
    local fallen = world.spawn{
      x = resource.x, y = resource.y, sprite = resource.sprite, frame = resource.frame, flip_x = resource.flip_x,
      w = resource.w, h = resource.h, scale_x = resource.scale_x, scale_y = resource.scale_y, color = resource.color,
      origin_x = resource.origin_x, origin_y = resource.origin_y, layer = resource.layer, tags = { "fallen" },
    }
    fallen:tween({ angle = actor.x > resource.x and -84 or 84 }, settings.fall_seconds, { ease = "in", done = "fallen_landed" })
    -- A resource has begun to fall. The first argument is the falling copy of it.
    emit("resource_toppled", fallen, resource)
  end,
})

on("fallen_landed", function(fallen)
  fallen:tween({ angle = fallen.angle * 0.94 }, 0.12, { yoyo = true })
  fallen:after(settings.lie_seconds, "fallen_dissolving")
end)

on("fallen_dissolving", function(fallen)
  fallen.shader, fallen.uniforms = settings.dissolve_shader, { Dissolve = 0 }
  fallen:tween({ uniforms = { Dissolve = 1 } }, settings.dissolve_seconds, { ease = "linear", destroy = true })
end)

-- It bursts into pieces of its own sprite, which only solid things of the category "obstacle" stop.
define("ending", "shatter", {
  play = function(resource)
    local pieces = physics.shatter(resource, {
      pieces = settings.pieces, lifetime = settings.piece_seconds,
      body = { category = "piece", collides = { "piece", "obstacle" }, damping = 4.5, bounce = 0.4, silent = true },
    })
    local x, y = 0, 0
    for _, piece in ipairs(pieces) do
      x, y = x + piece.x / #pieces, y + piece.y / #pieces
      piece.tags, piece.spin = { "piece" }, math.random(-400, 400)
      piece:tween({ alpha = 0 }, settings.piece_seconds / 4, { delay = settings.piece_seconds * 3 / 4, ease = "linear" })
    end
    physics.radial_impulse(x, y, settings.burst_radius, settings.burst_impulse, { categories = { "piece" } })
    -- A resource has burst into a list of pieces.
    emit("resource_shattered", resource, pieces)
  end,
})

validate("ending", function(def)
  if type(def.play) ~= "function" then
    return "play must be a function of the resource and the actor", "play"
  end
end)
