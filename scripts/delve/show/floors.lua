-- The look of each floor. A mod's theme gives the same keys; one with no `tiles` looks like the first floor.
local floors = {}

---@class FloorLook
---@field tiles string The end of the names of its images: ground_X.png, walls_X.png and tiles_X.png
---@field ambient string The light where no lamp shines
---@field tint string The colour of its dust and of its name
---@field glow? string The light of its glowing decor
---@field pool_glow? string The light of its pools
---@field pool_sound? string A loop that comes from its pools
---@field motes string The particles that drift in its air
---@field music_pitch? number Shifts the key and pace of the music
---@field motto? string A line under its name

patch("floor_theme", "roots", {
  tiles = "roots", ambient = "#4a5480", tint = "#bf955a", glow = "#50d8e0", pool_sound = "drips.wav", motes = "fireflies",
  motto = tr("Where the daylight gives up"),
})
patch("floor_theme", "drowned", {
  tiles = "drowned", ambient = "#425888", tint = "#92bfb2", glow = "#50e0c8", pool_glow = "#1c4058", pool_sound = "drips.wav", motes = "drizzle",
  motto = tr("The guards never left their posts"), music_pitch = 0.891,
})
patch("floor_theme", "hive", {
  tiles = "hive", ambient = "#584468", tint = "#f5c458", glow = "#ffb040", motes = "pollen",
  motto = tr("The walls are humming"), music_pitch = 1.189,
})
patch("floor_theme", "crystal", {
  tiles = "crystal", ambient = "#4c448c", tint = "#b098e0", glow = "#70b8ff", pool_glow = "#4038a0", pool_sound = "drips.wav", motes = "glitter",
  motto = tr("Not every light is a friend"), music_pitch = 1.059,
})
patch("floor_theme", "forge", {
  tiles = "forge", ambient = "#644868", tint = "#ff8c3a", glow = "#ff7030", pool_glow = "#ff7838", pool_sound = "lava.wav", motes = "embers",
  motto = tr("The Ember is near"), music_pitch = 0.794,
})

---Defines the three sheets of a floor's images. A mod calls it for its own.
---@param tiles string
function floors.sheets(tiles)
  define("sheet", "ground_" .. tiles, { image = "ground_" .. tiles .. ".png", w = 128, h = 128 })
  define("sheet", "walls_" .. tiles, { image = "walls_" .. tiles .. ".png", w = 16, h = 24 })
  define("sheet", "tiles_" .. tiles, { image = "tiles_" .. tiles .. ".png", w = 16, h = 16 })
end

for _, tiles in ipairs { "roots", "drowned", "hive", "crystal", "forge" } do floors.sheets(tiles) end

---@return FloorLook look That of the floor that the heroes are on
function floors.look()
  local theme = defs.floor_theme[state.theme]
  return theme and theme.tiles and theme or defs.floor_theme.roots
end

return floors
