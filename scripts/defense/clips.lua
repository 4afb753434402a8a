-- Each character's sheet and clips. Every sheet has the same rows: idle, walk, attack, death and a second attack.
local clips = {}

local WALK_FRAME = 0.1

---Defines a character's sheet and its clips, whose ids are "NAME.idle" and so on.
---@param name string
---@param options { w?: integer, h?: integer, stride?: number }
---@param actions table<string, table> its attacks, as clips without a sheet
---@return table<string, string> ids by name, for a unit's `clips`
function clips.character(name, options, actions)
  define("sheet", name, { image = name .. ".png", w = options.w or 224, h = options.h or 192 })
  local all = {
    idle = { row = 0, duration = 0.16, loop = true },
    walk = { row = 1, duration = options.stride or WALK_FRAME, loop = true },
    death = { row = 3, duration = { 0.07, 0.07, 0.07, 0.07, 0.1, 0.6 }, events = { fall = 0 } },
  }
  for action, clip in pairs(actions) do
    all[action] = clip
  end
  local ids = {}
  for action, clip in pairs(all) do
    ids[action], clip.sheet, clip.frames = name .. "." .. action, name, 6
    define("clip", ids[action], clip)
  end
  return ids
end

return clips
