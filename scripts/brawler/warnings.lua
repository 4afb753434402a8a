-- What tells the player that a blow is coming: a mark over the enemy, and for a charge, the ground that it will cross.
local fighter = require("lib.action.fighter")
local heroes = require("heroes")
local zones = require("lib.action.zones")

local EFFECTS, STRIPE = "stage/stage_01/effects/", 32

define("sheet", "warning", { image = EFFECTS .. "warning.png", w = STRIPE, h = 10 })
define("clip", "warning", { sheet = "warning", frames = 4, duration = 0.05, loop = true })

---@param e Entity
---@param fields table
---@param x number
---@param y number
local function mark(e, fields, x, y)
  local sign = world.spawn(fields)
  sign.layer, sign.flip_x, sign.enemy = "effects", e.flip_x, e
  sign:set_tag("warning")
  sign:attach(e, { x = x, y = y })
end

on("swing_started", function(e, attack)
  if heroes.includes(e) then
    return
  end
  audio.play(attack.charge and "sounds/growl.wav" or "sounds/alert.wav")
  mark(e, { sprite = EFFECTS .. "alert.png", tags = { "alert" } }, 0, -e.height - 50)
  local zone = zones.locked()
  for along = STRIPE, attack.charge and attack.range + 2 * STRIPE or 0, STRIPE do
    local x = along * fighter.facing(e)
    if zone and math.abs(e.x + x - zone.plan.room.x - zone.plan.room.w / 2) > zone.plan.room.w / 2 then
      break
    end
    mark(e, { clip = "warning" }, x, 5)
  end
end)

-- A warning lasts exactly as long as its wind-up.
on("late_update", function()
  world.each("warning", function(sign)
    local swing = sign.enemy.swing
    if not swing or swing.open or swing.spent then sign:destroy() end
  end)
end)
