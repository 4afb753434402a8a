-- Cuts the fighters' sheets, which all have the same rows.
local clips = {}

---@param look string
function clips.define_fighter(look)
  define("sheet", look, { image = "characters/" .. look .. ".png", w = 128, h = 128 })
  for motion, clip in pairs {
    idle = { row = 0, frames = 4, duration = 0.16, loop = true },
    run = { row = 1, frames = 8, duration = (look == "hero" or look == "partner") and 0.065 or 0.095, loop = true, events = { footfall = { 0, 4 } } },
    rise = { row = 2, frames = { 0 } }, peak = { row = 2, frames = { 1 } }, fall = { row = 2, frames = { 2 } },
    land = { row = 2, frames = { 3 } },
    hurt = { row = 3, frames = 2, duration = { 0.14, 0.2 } },
    down = { row = 4, frames = 7, duration = { 0.06, 0.2, 0.1, 0.06, 0.14, 0.1, 0.1 } },
    death = { row = 4, frames = 5, duration = { 0.08, 0.2, 0.1, 0.1, 0.7 } },
  } do
    clip.sheet = look
    define("clip", look .. "_" .. motion, clip)
  end
end

---Defines the clip of an attack: a wind-up, a blow during which the hit box is open, and a recovery.
---@param id string
---@param look string
---@param row integer from 5 to 8
---@param seconds number[] the lengths of the three parts
---@return string id
function clips.attack(id, look, row, seconds)
  local wind_up, blow, recovery = unpack(seconds)
  local frames, duration = { 0, 1 }, { wind_up * 0.35, wind_up * 0.65 }
  local strokes = math.max(2, math.floor(blow / 0.09))
  for i = 1, strokes do
    frames[#frames + 1], duration[#duration + 1] = 3 - i % 2, blow / strokes
  end
  frames[#frames + 1], duration[#duration + 1] = 4, recovery
  define("clip", id, { sheet = look, row = row, frames = frames, duration = duration, events = { hit_open = 2, hit_close = #frames - 1 } })
  return id
end

return clips
