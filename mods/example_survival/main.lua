local waves = require("lib.action.waves")
local zones = require("lib.action.zones")

wrap("zone_cleared", function(_, zone) return zone.elapsed >= tune.seconds end)

on("waves_finished", function()
  local zone = zones.locked()
  if zone then zone.waves = waves.start(zone.plan.spawns) end
end)

on("ui", function()
  local zone = zones.locked()
  if zone then
    local left = math.ceil(tune.seconds - zone.elapsed)
    ui.label(tr("Survive: {1}", left), { anchor = "top", align = "center", text_size = 34, font = "bold", outline = "#140f26" })
  end
end)
