-- Prints what Lua 5.1 makes of each line of standard input: lua5.1 run.lua < cases.txt > cases.out
local show = dofile("show.lua")
for line in io.lines() do
  if line:sub(1, 2) ~= "--" then
    print(show(assert(loadstring(line, "=case.lua"))))
  end
end
