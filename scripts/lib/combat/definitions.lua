-- The keys that a unit and a projectile must have, checked as the game loads.
local RESTING = { idle = true, walk = true }

---@param def table
---@param required string[]
---@param optional string[]
---@return string? reason
---@return string? key
local function check_numbers(def, required, optional)
  for _, keys in ipairs { required, optional } do
    for _, key in ipairs(keys) do
      local value = def[key]
      if keys == required and not (type(value) == "number" and value > 0 and value < 1e12) then
        return key .. " must be a number above 0", key
      elseif value ~= nil and not (type(value) == "number" and value >= 0 and value < 1e12) then
        return key .. " must be a number that is not negative", key
      end
    end
  end
end

---@param def table
---@return string? reason
local function check_clips(def)
  if type(def.clips) ~= "table" then
    return "clips must be a table of names and clip ids"
  end
  local needed = { "idle", def.healer and "heal" or def.range and "attack" or nil }
  needed[#needed + 1] = def.side == "enemy" and "attack" or nil
  needed[#needed + 1] = def.speed and "walk"
  needed[#needed + 1] = def.side == "enemy" and def.range and not def.healer and "ranged_attack" or nil
  for _, name in ipairs(needed) do
    if not def.clips[name] then
      return ("clips needs %q"):format(name)
    end
  end
  for name, id in pairs(def.clips) do
    local clip = defs.clip and defs.clip[id]
    if not clip then
      return ("clips.%s names the clip %q, which is not defined"):format(name, tostring(id))
    elseif clip.loop and not RESTING[name] then
      return ("the clip %q loops, so the unit would never finish its %s"):format(id, name)
    elseif clip.events and clip.events.emit and not def.projectile then
      return ("the clip %q has an emit event, and the unit has no projectile"):format(id)
    end
  end
end

---@param path string
---@return boolean
local function exists(path)
  for _, key in ipairs(asset.list(path:match("^(.*)/") or ".")) do
    if key == path or key:match(":(.*)") == path then
      return true
    end
  end
  return path:find(":", 1, true) ~= nil -- a mod's own file, or a borrowed one
end

---@param sounds any
---@return string? reason
local function check_sounds(sounds)
  if type(sounds) ~= "table" then
    return "sounds must be a table of event names and paths"
  end
  for name, path in pairs(sounds) do
    if type(path) ~= "string" or not exists(path) then
      return ("sounds.%s names the file %q, which is missing"):format(name, tostring(path))
    end
  end
end

validate("unit", function(def)
  local clips_fault, sounds_fault = check_clips(def), check_sounds(def.sounds or {})
  if def.side ~= "player" and def.side ~= "enemy" then
    return 'side must be "player" or "enemy"', "side"
  elseif def.projectile and not (defs.projectile and defs.projectile[def.projectile]) then
    return ("there is no projectile %q"):format(tostring(def.projectile)), "projectile"
  elseif sounds_fault then
    return sounds_fault, "sounds"
  elseif def.blocks and not def.reach then
    return "a unit that blocks needs a reach", "blocks"
  elseif clips_fault then
    return clips_fault, "clips"
  end
  return check_numbers(def, { "max_hp" }, { "attack", "defense", "range", "cooldown", "speed", "blocks", "reach", "height" })
end)

validate("projectile", function(def) return check_numbers(def, { "speed" }, { "splash" }) end)
