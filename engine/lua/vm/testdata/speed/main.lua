-- Runs one of the five programs in each tick. compare.sh times this beside Lua 5.1.
local PROGRAMS = { require "fields", require "arrays", require "objects", require "calls", (require "strings") }

on("update", function()
  local result = PROGRAMS[tune.program]()
  if game.tick == 1 then print(result) end
end)
