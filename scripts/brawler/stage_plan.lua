-- Reads a Tiled map into plain data, and refuses one that cannot be played. docs/maps.md lists the classes.
local stage_plan = {}

local CLASSES = { "player_spawn", "camera_bounds", "exit", "hazard", "crate", "lift" }
local ZONE_PARTS = { "battle_zone", "zone_trigger", "zone_camera", "zone_entrance", "enemy_spawn" }
local AREAS = {
  camera_bounds = true, exit = true, hazard = true, crate = true, lift = true, battle_zone = true, zone_trigger = true, zone_camera = true,
}
-- A zone reaches this far above and below the stage, so that no jump clears it.
local SKY = 4000
-- The distance inside the gates at which enemies appear, and at which the default trigger begins.
local SPAWN_MARGIN, TRIGGER_MARGIN = 40, 112
local NARROWEST = 2 * TRIGGER_MARGIN + 16

---@param layer MapLayer
---@param name string
---@return boolean
function stage_plan.is_named(layer, name)
  for _, group in ipairs(layer.groups) do
    if group == name then return true end
  end
  return layer.name == name
end

---@param o MapObject|Area
---@return Area
local function area_of(o) return { x = o.x, y = o.y, w = o.w, h = o.h } end

---@param o MapObject|Area
---@return { x: number, y: number } place the middle of its bottom edge
local function foot_of(o) return { x = o.x + o.w / 2, y = o.y + o.h } end

---@param path string
---@param objects MapObject[]
---@param classes string[]
---@return table<string, MapObject[]>
local function by_class(path, objects, classes)
  local found = {}
  for _, class in ipairs(classes) do found[class] = {} end
  for _, o in ipairs(objects) do
    if found[o.class] and AREAS[o.class] and math.min(o.w, o.h) < 1 then
      asset.fail(path, o.line, nil, ("a %s must be a rectangle with a width and a height"):format(o.class))
    end
    table.insert(found[o.class] or {}, o)
  end
  return found
end

---@param path string
---@param o MapObject
---@param name string
---@param absent number
---@return number
local function number_of(path, o, name, absent)
  local value = tonumber(o.properties[name] == nil and absent or o.properties[name])
  if not (value and math.abs(value) <= 1e9) then
    asset.fail(path, o.line, nil, ("the property %s must be a number"):format(name))
  end
  return value or absent
end

---@param path string
---@param o MapObject
---@param zone MapObject
---@return SpawnPoint
local function read_spawn(path, o, zone)
  local kind, kinds, at = o.properties.kind, {}, foot_of(o)
  for id, def in pairs(defs.fighter) do
    if def.move or def.pattern then kinds[#kinds + 1], kinds[id] = id, true end
  end
  if type(kind) ~= "string" or not kinds[kind] then
    asset.fail(path, o.line, nil, ("the property kind of an enemy_spawn is %s; choose %s"):format(tostring(kind), table.concat(kinds, ", ")))
  end
  local x = math.max(zone.x + SPAWN_MARGIN, math.min(zone.x + zone.w - SPAWN_MARGIN, at.x))
  return { kind = kind, wave = number_of(path, o, "wave", 1), x = x, y = math.min(at.y, zone.y + zone.h) }
end

---A part that was left behind when its zone was moved is replaced by a default, so that the zone can be fought at once.
---@param path string
---@param map Tilemap
---@param parts table<string, MapObject[]>
---@param notes string[]
---@return ZonePlan
local function read_zone(path, map, parts, notes)
  local zone = parts.battle_zone[1]
  local exit = zone.properties.exit or "right"
  if zone.name == "" or zone.w < NARROWEST or exit ~= "left" and exit ~= "right" then
    asset.fail(path, zone.line, nil, ('a battle_zone needs a name, a width of %d or more, and an exit of "left" or "right"'):format(NARROWEST))
  end
  local function part(class, fits, default)
    local o = parts[class][1]
    if o and not fits(o) then
      notes[#notes + 1] = ("line %d: the %s is not with %s, so a default is used; move it with the zone"):format(o.line, class, zone.name)
    end
    return o and fits(o) and o or default
  end
  local left, right = zone.x, zone.x + zone.w
  local trigger = part("zone_trigger", function(o) return o.x >= left and o.x + o.w <= right end,
    { x = left + TRIGGER_MARGIN, w = zone.w - 2 * TRIGGER_MARGIN })
  local view = part("zone_camera", function(o) return o.x <= left and o.x + o.w >= right end, { x = left, y = 0, w = zone.w, h = map.h })
  local entrance = part("zone_entrance", function(o) return o.x > left - 200 and o.x < right + 200 end,
    { x = exit == "right" and left + SPAWN_MARGIN or right - SPAWN_MARGIN, y = zone.y + zone.h, w = 0, h = 0 })
  local spawns = {}
  for i, o in ipairs(parts.enemy_spawn) do spawns[i] = read_spawn(path, o, zone) end
  return {
    id = zone.name, room = area_of(zone), exit = exit, camera = area_of(view), entrance = foot_of(entrance), spawns = spawns,
    area = { x = left, y = -SKY, w = zone.w, h = map.h + 2 * SKY }, trigger = { x = trigger.x, y = -SKY, w = trigger.w, h = map.h + 2 * SKY },
  }
end

---@param path string
---@param map Tilemap
---@param notes string[]
---@return ZonePlan[]
local function read_zones(path, map, notes)
  local plans, named = {}, {}
  for _, layer in ipairs(map.layers) do
    local parts = by_class(path, layer.objects, ZONE_PARTS)
    local zone, stray = parts.battle_zone[1], parts.enemy_spawn[1] or parts.zone_trigger[1] or parts.zone_camera[1] or parts.zone_entrance[1]
    if parts.battle_zone[2] or stray and not zone then
      asset.fail(path, (parts.battle_zone[2] or stray).line, nil, "each battle_zone needs an object layer of its own, which also holds its parts")
    elseif zone and named[zone.name] then
      asset.fail(path, zone.line, nil, ("there are two battle zones called %s"):format(zone.name))
    elseif zone then
      plans[#plans + 1], named[zone.name] = read_zone(path, map, parts, notes), true
    end
  end
  table.sort(plans, function(a, b) return a.room.x < b.room.x end)
  return plans
end

---@param path string
---@param map Tilemap
---@return { points: number[], one_way: boolean }[]
local function read_solids(path, map)
  local solids, tiled = {}, false
  for _, layer in ipairs(map.layers) do
    if stage_plan.is_named(layer, "level_collision") then
      tiled = tiled or layer.kind == "tiles"
      for _, o in ipairs(layer.objects) do
        local pieces, p = o.pieces, o.points
        for i = 1, o.shape == "line" and #p - 3 or 0, 2 do
          if math.abs(p[i] - p[i + 2]) + math.abs(p[i + 1] - p[i + 3]) > 0.01 then pieces[#pieces + 1] = { unpack(p, i, i + 3) } end
        end
        for _, points in ipairs(pieces) do solids[#solids + 1] = { points = points, one_way = o.class == "one_way" } end
      end
    end
  end
  for _, r in ipairs(tiled and tilemap.runs(path, "level_collision") or {}) do
    solids[#solids + 1] = { points = { r.x, r.y, r.x + r.w, r.y, r.x + r.w, r.y + r.h, r.x, r.y + r.h }, one_way = r.class == "one_way" }
  end
  return solids
end

---@param path string
---@return table
function stage_plan.read(path)
  local map, objects, props, notes = tilemap.read(path), {}, {}, {}
  for _, layer in ipairs(map.layers) do
    for _, o in ipairs(layer.objects) do
      objects[#objects + 1] = o
      if type(o.properties.prop) == "string" then props[#props + 1] = o end
    end
  end
  local found, solids = by_class(path, objects, CLASSES), read_solids(path, map)
  if #solids == 0 or #found.player_spawn ~= 1 then
    local line = found.player_spawn[2] and found.player_spawn[2].line or 1
    asset.fail(path, line, nil, "a stage needs one object of the class player_spawn, and ground in a layer called level_collision")
  end
  for _, lift in ipairs(found.lift) do
    lift.properties.dx, lift.properties.dy = number_of(path, lift, "dx", 0), number_of(path, lift, "dy", 0)
    lift.properties.seconds = math.max(0.5, number_of(path, lift, "seconds", 4))
  end
  return {
    path = path, stamp = tilemap.stamp(path), w = map.w, h = map.h,
    sounds = { music = map.properties.music, boss_music = map.properties.boss_music, ambience = map.properties.ambience },
    spawn = foot_of(found.player_spawn[1]), bounds = area_of(found.camera_bounds[1] or { x = 0, y = 0, w = map.w, h = map.h }),
    solids = solids, exits = found.exit, hazards = found.hazard, crates = found.crate, lifts = found.lift,
    zones = read_zones(path, map, notes), notes = notes, props = props, ambient = map.properties.ambient,
  }
end

return stage_plan
