-- What the 2D modules need to know of a game, which patches it. Distances are in pixels.
define("harvest", "settings", {
  reach = 20,
  ray_radius = 5,
  columns = 8,
  slot_size = 60,
  fall_seconds = 0.9,
  lie_seconds = 10,
  dissolve_seconds = 2,
  pieces = 9,
  piece_seconds = 1.6,
  burst_radius = 30,
  burst_impulse = 190,
  colors = { slot = "#00000050", chosen = "#ffc857", muted = "#98a2cc", lacking = "#ff8a80", outline = "#000000" },
  -- With no default: missing_icon, dissolve_shader, shadow (a sprite), layer (for things that stand) and ground_layer.
})

return defs.harvest.settings
