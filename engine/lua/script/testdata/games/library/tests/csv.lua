local OPTIONS = { header = true, numbers = { "hp", "speed" } }
local FOES = { { name = "bat, small", hp = 3, speed = 1.5 }, { name = 'the "King"\nof slimes', hp = 12000 } }

test("csv gives rows of strings", function()
  expect.equal(csv.decode("a,b\n\n007, x \n,\n1\n"), { { "a", "b" }, { "007", " x " }, { "1" } })
  expect.equal(csv.decode("", OPTIONS), {})
  expect.equal(csv.decode("1;2,3", { separator = ",", numbers = { 2 } }), { { "1;2", 3 } })
end)

test("csv reads the same table however a spreadsheet saved it", function()
  local king = '"the ""King""\nof slimes"'
  for _, text in ipairs {
    'name,hp,speed\n"bat, small",3,1.5\n' .. king .. ",12000,\n",
    ('\239\187\191name,hp,speed\n"bat, small",3,1.5\n' .. king .. ",12000"):gsub("\n", "\r\n") .. "",
    ('name,hp,speed\n"bat, small",3,1.5\n' .. king .. ',"12,000.0",'):gsub("\n", "\r") .. "",
    "name;hp;speed\nbat, small;3;1,5\n" .. king .. ";12 000;\n;;\n",
    "name\thp\tspeed\nbat, small\t3\t150%\n" .. king .. "\t1.2E+04\t\n",
    'name, hp, speed\n"bat, small", "3", 1.5\n' .. king .. ", 12000, ",
    "sep=:\nname:hp:speed\nbat, small:3:1.5\n" .. king .. ":12000:\n",
    'Foes of level 1,,,\n,,,\n name , hp ,speed,\n"bat, small", 3 ,1.5,\n' .. king .. ",12000,,\n",
  } do
    expect.equal(csv.decode(text, OPTIONS), FOES)
  end
end)

test("a number that can be read in two ways needs the decimal option", function()
  expect.fails(function() csv.decode("a;1.234", { numbers = { 2 } }) end, 'line 1, column 2: "1.234" can be read in two ways')
  expect.equal(csv.decode("a;1.234", { numbers = { 2 }, decimal = "," }), { { "a", 1234 } })
  expect.equal(csv.decode("a,1.234", { numbers = { 2 } }), { { "a", 1.234 } })
end)

test("bad csv gives its line and cause", function()
  for text, message in pairs {
    ["hp,speed\n\n1,fast"] = 'line 3, column 2: "fast" is not a number',
    ['hp,speed\n"1,2\n3,4\n'] = 'line 2: a cell opens with " and does not close',
    ['hp,speed\n1,2"'] = 'line 2: a cell has a " inside it',
    ["hp,speed\n1,2,5"] = "line 2: the row has 3 cells, and the header has 2",
    ["hp,hp\n1,2"] = 'line 1: two columns are named "hp"',
    ["hp,sped\n1,2"] = 'unknown column "speed" (did you mean "sped"?)',
  } do
    expect.fails(function() csv.decode(text, OPTIONS) end, message)
  end
end)

test("a mistake in a csv file is placed in that file", function()
  expect.equal(csv.read("data/foes.csv", OPTIONS), { { hp = 3, speed = 1.5 } })
  expect.fails(function() csv.read("data/slow.csv", OPTIONS) end, 'data/slow.csv:3:2: "fast" is not a number')
end)
