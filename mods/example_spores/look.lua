-- How the garden and its puffcaps look. The images are in this mod's assets/ folder.
require("delve.show.floors").sheets("spores")
define("sheet", "puffcap", { file = "puffcap.aseprite" })

define("particles", "spore_drift", { extends = "fireflies", rate = 24, color = { "#d8ffd8", "#f5ab94" }, size = { 1, 2 } })
define("particles", "spore_cloud", {
  look = { layer = "glow", alpha = 0.45 }, count = 24, rate = 22, color = { "#a8d65c", "#7ad8a8" }, size = { 5, 12 },
  speed = { 20, 90 }, damping = 4, lifetime = { 0.6, 1.1 }, end_scale = 0.4,
})

patch("floor_theme", "spores", {
  tiles = "spores", ambient = "#54487c", tint = "#c498ac", glow = "#60f0b0", pool_glow = "#386020", pool_sound = "drips.wav", motes = "spore_drift",
  motto = tr("Breathe lightly"),
})

on("spores_puffed", function(_, cloud)
  if not cloud:alive() then return end
  fx.burst("spore_cloud", cloud.x, cloud.y)
  audio.play("ignite.wav", { x = cloud.x, y = cloud.y, near = 100, pitch = 1.8 })
  cloud.emitter = "spore_cloud"
end)
