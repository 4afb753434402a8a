test("bit works on signed 32-bit numbers", function()
  expect.equal({ bit.tobit(0xffffffff), bit.tobit(2 ^ 40 + 7), bit.tobit(2.5), bit.tobit("3.5"), bit.bnot(0) }, { -1, 7, 2, 4, -1 })
  expect.equal({ bit.band(14, 7, 3), bit.bor(1, 2, 8), bit.bxor(5, 3, 1) }, { 2, 11, 7 })
  expect.equal({ bit.lshift(1, 31), bit.lshift(1, 33), bit.rshift(-16, 28), bit.arshift(-16, 2) }, { -2 ^ 31, 2, 15, -4 })
  expect.equal({ bit.rol(0x80000001, 1), bit.ror(3, 1), bit.bswap(0x01020304) }, { 3, -2 ^ 31 + 1, 0x04030201 })
  expect.equal({ bit.tohex(255), bit.tohex(0xabc, -2), bit.tohex(-1, 99) }, { "000000ff", "BC", "ffffffff" })
  expect.fails(function() bit.band(1, nil) end, "must be a number")
end)

test("utf8 counts and finds characters", function()
  local text = "aé中😀"
  expect.equal({ utf8.len(text), utf8.len(text, 4), utf8.len("") }, { 4, 2, 0 })
  expect.equal({ utf8.len("a\255") }, { nil, 2 })
  expect.equal(utf8.char(utf8.codepoint(text, 1, -1)), text)
  expect.equal(utf8.codepoint(utf8.char(0xD800)), 0xD800)
  expect.equal({ utf8.offset(text, 3), utf8.offset(text, -1), utf8.offset(text, 0, 5), utf8.offset(text, 5), utf8.offset(text, 6) }, { 4, 7, 4, 11 })
  local found = {}
  for position, code in utf8.codes(text) do found[position] = code end
  expect.equal(found, { 97, 0xE9, [4] = 0x4E2D, [7] = 0x1F600 })
  expect.equal(select(2, text:gsub(utf8.charpattern, "")), 4)
  expect.fails(function() for _ in utf8.codes("ab\128") do end end, "invalid UTF-8 code at byte 3")
  expect.fails(function() utf8.offset(text, 1, 3) end, "continuation byte")
end)
