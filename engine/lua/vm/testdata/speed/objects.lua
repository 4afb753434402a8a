-- Makes small objects with a metatable, and soon drops them.
local Vector = {}
Vector.__index = Vector

local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end

function Vector:plus(other) return vector(self.x + other.x, self.y + other.y) end
function Vector:times(factor) return vector(self.x * factor, self.y * factor) end

return function()
  local place = vector(0, 0)
  for i = 1, 15000 do
    place = place:plus(vector(i, -i):times(0.25))
  end
  return math.floor(place.x)
end
