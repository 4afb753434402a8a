test("json reads every kind of value", function()
  local text = '\239\187\191{"list": [1, -2.5e1, null, true],\r\n "text": "a\\n\\u00e9\\ud83d\\ude00", "none": null, "empty": {}}'
  expect.equal(json.decode(text), { list = { 1, -25, nil, true }, text = "a\né😀", empty = {} })
  expect.equal({ json.decode("null"), json.decode(" 7 ") }, { nil, 7 })
end)

test("json writes keys in order, and numbers exactly", function()
  expect.equal(json.encode { b = { 1, nil, "<é>" }, a = 0.1 + 0.2, c = {}, d = 2 ^ 53 }, '{"a":0.30000000000000004,"b":[1,null,"<é>"],"c":[],"d":9007199254740992}')
  expect.equal(json.encode({ a = { 1 } }, { indent = 2 }), '{\n  "a": [\n    1\n  ]\n}')
end)

test("bad json gives its line and cause", function()
  for text, message in pairs {
    ['{\n "a": 1,\n}'] = "line 3, column 1: JSON allows no comma before '}'",
    ['[1,\n // two\n 2]'] = "line 2, column 2: JSON has no comments",
    ["{'a': 1}"] = "line 1, column 2: found ' where JSON needs",
    ['{"é": “x”}'] = "line 1, column 7: found “ where",
    ['{"a": [1,\n2'] = "line 2, column 1: the text ends too soon",
    ["[1]\n[2]"] = "line 2, column 1: invalid character '[' after top-level value",
    ["\n[1e999]"] = "line 2, column 6: the number is too large",
    [""] = "the text is empty",
    [("["):rep(201) .. ("]"):rep(201)] = "nested more than 200 deep",
    [("["):rep(20000)] = "nested more than 200 deep",
  } do
    expect.fails(function() json.decode(text) end, message)
  end
end)

test("what json cannot hold is named by its path", function()
  local loop = {}
  loop.again = { loop }
  for message, value in pairs {
    ["value.again[1] leads back"] = loop,
    ["value.a[2] is a function"] = { a = { 1, print } },
    ["value[1] is nan"] = { 0 / 0 },
    ['value has the key "x"'] = { 1, x = 2 },
    ["value has the key 1000"] = { [1000] = 1 },
    ["value.name is not UTF-8"] = { name = "\255" },
  } do
    expect.fails(function() json.encode(value) end, message)
  end
end)

test("a mistake in a json file is placed in that file", function()
  expect.equal(json.read("data/waves.json"), { { count = 4 } })
  expect.fails(function() json.read("data/comma.json") end, "data/comma.json:3:1: JSON allows no comma")
end)
