-- Runs a chunk and returns its results on one line. The wording of the language's own errors is not compared.
local function show(ok, ...)
  if not ok then
    return "error"
  end
  local parts = {}
  for i = 1, select("#", ...) do
    local v = select(i, ...)
    parts[i] = type(v) == "string" and ("%q"):format(v):gsub("[^ -~]", function(c) return "<" .. c:byte() .. ">" end) or tostring(v)
  end
  return table.concat(parts, ", ")
end
return function(chunk) return show(pcall(chunk)) end
