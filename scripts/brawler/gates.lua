-- What a zone's lock looks like: a gate on each side, then an arrow that points the way forward.
define("sheet", "gate", { image = "stage/stage_01/props/gate.png", w = 32, h = 416 })
define("sheet", "arrow", { image = "stage/stage_01/effects/arrow.png", w = 112, h = 56 })
define("clip", "gate", { sheet = "gate", frames = 4, duration = 0.07, loop = true })

on("zone_locked", function(zone)
  local room = zone.plan.room
  world.clear("arrow")
  for _, x in ipairs { room.x - 14, room.x + room.w + 14 } do
    local gate = world.spawn { x = x, y = room.y + room.h, clip = "gate", origin_y = 1, scale_y = 0, layer = "actors", tags = { "gate" } }
    light.add(gate, "gate")
    gate:tween({ scale_y = 1 }, 0.3, { ease = "back" })
  end
end)

on("zone_opened", function(zone)
  world.each("gate", function(gate)
    gate:set_tag("gate", false)
    gate:tween({ scale_y = 0, alpha = 0 }, 0.35, { ease = "in", destroy = true })
  end)
  if zone.status == "cleared" then
    local way = zone.plan.exit == "left" and -1 or 1
    local arrow = world.spawn {
      x = game.width / 2 + way * 500, y = 250, sprite = "arrow", frame = way < 0 and 1 or 0,
      layer = "ui", lifetime = 4, tags = { "arrow" },
    }
    arrow:tween({ x = arrow.x + way * 28 }, 0.25, { yoyo = true, loop = true })
  end
end)

on("phase_entered", function() world.clear("arrow") end)
