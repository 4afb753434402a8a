-- Calls small functions, with and without recursion.
local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end

local function clamp(n, low, high)
  if n < low then return low elseif n > high then return high end
  return n
end

return function()
  local sum = fibonacci(24)
  for i = 1, 50000 do sum = sum + clamp(i, 100, 40000) end
  return sum
end
