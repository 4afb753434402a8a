-- Reads and writes the fields of tables that already exist.
return function()
  local list, sum = {}, 0
  for i = 1, 1000 do list[i] = { x = i, y = i * 0.5, vx = i % 7 - 3, vy = i % 5 - 2 } end
  for _ = 1, 100 do
    for i = 1, #list do
      local e = list[i]
      e.x = e.x + e.vx * 0.016
      e.y = e.y + e.vy * 0.016
      if e.x < 0 or e.x > 1000 then e.vx = -e.vx end
      if e.y < 0 or e.y > 500 then e.vy = -e.vy end
    end
  end
  for i = 1, #list do sum = sum + list[i].x end
  return math.floor(sum)
end
