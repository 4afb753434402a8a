-- The depths, back to front. A layer or group of the map is drawn at the depth that has its name.
for order, id in ipairs {
  "background_far", "background_mid", "level_collision", "level_visual", "props_back", "actors", "props_front", "effects", "ui",
} do
  local lit = not (id:find("^background") or id == "effects")
  define("layer", id, { order = order, hidden = id == "level_collision", screen = id == "ui", lit = lit })
end
