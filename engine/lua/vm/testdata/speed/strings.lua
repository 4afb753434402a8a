-- Walks tables with pairs, and builds text from what it finds.
return function()
  local length = 0
  for round = 1, 20 do
    local stock = {}
    for i = 1, 100 do stock["item_" .. (i + round)] = i * round end
    for _ = 1, 10 do
      local parts = {}
      for name, count in pairs(stock) do parts[#parts + 1] = name .. "=" .. count end
      length = length + #table.concat(parts, ",")
    end
  end
  return length
end
