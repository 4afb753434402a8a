-- Places are the things that `interact` uses. One can be used while it has the tag "usable".
local things = require("things")

local REACH = 26

local places = {}

---@param id string
---@param x number
---@param y number
---@param chance Stream For its `prepare`, which decides what it holds
---@param fields? table
---@return Place
function places.spawn(id, x, y, chance, fields)
  fields = fields or {}
  fields.def, fields.x, fields.y, fields.tags = defs.place[id] or error("there is no place " .. tostring(id), 2), x, y, { "place", "usable", id }
  local place = things.spawn("place", fields)
  if place.size then place.body = { type = "static", radius = place.size, friction = 0, silent = true, category = "prop", collides = { "hero" } } end
  if place.prepare then place.prepare(place, chance) end
  return place
end

---@param place Place
function places.spend(place)
  place.spent = true
  place:set_tag("usable", false)
end

---@param hero Hero
---@return Place?
function places.near(hero)
  return (world.nearest(hero.x, hero.y, REACH, "usable")) --[[@as Place?]]
end

---What `interact` does at a place.
---@param place Place
---@param hero Hero
function rules.use_place(place, hero)
  if place.use then place.use(place, hero) end
end

return places
