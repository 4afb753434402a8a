-- Keys for trying things out: free units in the cursor's cell, whatever its terrain, and an empty field.
local army = require("army")
local board = require("board")
local combat = require("lib.combat")

local SPAWNS = { debug_melee = "warrior", debug_ranged = "archer", debug_healer = "healer" }

on("update", function()
  if state.phase ~= "BATTLE" or not tune.debug_keys then
    return
  end
  local column, row = state.cursor.column, state.cursor.row
  for action, id in pairs(SPAWNS) do
    if input.pressed(action) and row <= board.ROWS and not army.at(column, row) then
      state.cheated = true
      army.deploy(defs.unit[id], column, row, 0)
    end
  end
  if input.pressed("debug_clear") then
    state.cheated = true
    world.clear("projectile")
    world.each("unit", combat.remove)
  end
end)
