local arena = require("tests.support.arena")

local function with_row(row, text)
  local rows = {}
  for i, line in ipairs(defs.map.meadow.rows) do rows[i] = ("%q"):format(i == row and text or line) end
  return ('patch("map", "meadow", { rows = { %s } })'):format(table.concat(rows, ", "))
end

for message, source in pairs {
  ['side must be "player" or "enemy"'] = 'patch("unit", "wolf", { side = "wild" })',
  ["max_hp must be a number above 0"] = 'patch("unit", "wolf", { max_hp = 0 })',
  ["range must be a number that is not negative"] = 'patch("unit", "archer", { range = -1 })',
  ['names the clip "bite", which is not defined'] = 'patch("unit", "wolf", { clips = { attack = "bite" } })',
  ["loops, so the unit would never finish"] = 'patch("unit", "wolf", { clips = { attack = "wolf.walk" } })',
  ["the unit has no projectile"] = 'patch("unit", "wolf", { clips = { attack = "archer.attack" } })',
  ['sounds.hit names the file "growl.wav", which is missing'] = 'patch("unit", "wolf", { sounds = { hit = "growl.wav" } })',
  ['there is no projectile "rock"'] = 'patch("unit", "archer", { projectile = "rock" })',
  ["speed must be a number above 0"] = 'patch("projectile", "arrow", { speed = 0 })',
  ['terrain must be "road" or "post"'] = 'patch("unit", "archer", { terrain = "air" })',
  ["wave 1: dragon is not an enemy that walks"] = 'patch("map", "meadow", { waves = { { { unit = "dragon" } } } })',
  ["wave 1: the map has no gate 2"] = 'patch("map", "meadow", { waves = { { { unit = "wolf", gate = 2 } } } })',
  ['wave 1: a group has no key "cuont"'] = 'patch("map", "meadow", { waves = { { { unit = "wolf", cuont = 2 } } } })',
  ["column 2 of row 2 is not a map symbol"] = with_row(2, ".?.................."),
  ["symbol must be one character that the roads do not use"] = 'patch("prop", "bush", { symbol = "v" })',
  ["row 2 must be 20 symbols long"] = with_row(2, "..."),
  ["the road stops short of the keep at column 8 of row 3"] = with_row(3, ".....>>>.>>>v......."),
  ["the road goes round in a circle"] = with_row(5, "1>>>>+<<<<<<<>>v...."),
} do
  test("a load error with file and line: " .. message, function()
    local _, problem = pcall(arena.amend, source)
    expect.contains(problem, "amendment.lua:1: ")
    expect.contains(problem, message)
  end)
end
