-- The waterline, which has its corners at even angles round the middle of the island.
local coast = { corners = {} }

coast.W, coast.H = asset.size("island.png")

for x, y in asset.text("coast.txt"):gmatch("(%d+) (%d+)") do
  table.insert(coast.corners, { x = tonumber(x), y = tonumber(y) })
end

---@param along number the position along the shore, counted in corners from 0
---@return number dx from the middle to the waterline there
---@return number dy
---@return number reach the distance from the middle to the waterline there
local function spoke(along)
  local count, whole = #coast.corners, math.floor(along)
  local a, b = coast.corners[whole % count + 1], coast.corners[(whole + 1) % count + 1]
  local dx, dy = a.x + (b.x - a.x) * (along - whole) - coast.W / 2, a.y + (b.y - a.y) * (along - whole) - coast.H / 2
  return dx, dy, math.sqrt(dx * dx + dy * dy)
end

---@param along number the position along the shore, counted in corners from 0
---@param near number the least distance from the shore; negative is out at sea
---@param far number the greatest distance from the shore
---@return number x of a random place between the two
---@return number y
function coast.inland(along, near, far)
  local dx, dy, reach = spoke(along)
  -- The square root spreads places evenly over the area, and not over the radius.
  local inner, outer = math.max(0, 1 - far / reach), math.max(0, 1 - near / reach)
  local fraction = math.sqrt(inner * inner + (outer * outer - inner * inner) * math.random())
  return math.floor(coast.W / 2 + dx * fraction), math.floor(coast.H / 2 + dy * fraction)
end

return coast
