test("a module gets its name, and package says where to look", function()
  expect.equal(SHAPE, { name = "shapes.circle", sibling = "set by hand" })
  expect.equal(GIVEN, { name = "given" })
  expect.equal({ old.style.twice(2.5), old.style._NAME, old.style._PACKAGE }, { 4, "old.style", "old." })
  expect.equal(require("utf8") == utf8 and require("bit") == bit and package.loaded.json == json, true)
  expect.fails(function() require("../library/main") end, "unknown module")
end)

test("loaded text runs with any globals", function()
  local env = { n = 2 }
  expect.equal(SANDBOXED("for i = 1, n do last = 'no. ' .. i end local t = { 1 } t[#t] = nil return last:shout(), print", env), "no. 2!")
  expect.equal(env, { n = 2, last = "no. 2" })
  local pieces = { "return ", 4, "2" }
  expect.equal(load(function() return table.remove(pieces, 1) end)(), 42)
  expect.equal(load("return n", "name", "t", env)(), 2)
end)

test("errors in loaded text name it and the line", function()
  expect.contains(select(2, loadstring("\nreturn = 1")), '[string "..."]:2: ')
  expect.contains(select(2, loadstring("\27Lua")), "not bytecode")
  expect.equal(select(2, pcall(loadstring("local t\nreturn t.x", "=level"))), "level:2: attempt to index a nil value with key 'x'")
  expect.equal({ load(function() error("stop", 0) end) }, { nil, "stop" })
end)

test("_G lists every global, and takes a metatable", function()
  local listed = {}
  for name in pairs(_G) do listed[name] = true end
  expect.equal({ listed.print, listed.world, listed.SHAPE, rawget(_G, "type") ~= nil }, { true, true, true, true })
  setmetatable(_G, { __index = function(_, name) return name .. "?" end })
  expect.equal(_G.anything, "anything?")
end)

test("debug says where code is", function()
  local function fails() error("no", 0) end
  local _, trace = xpcall(fails, debug.traceback)
  local line = debug.getinfo(fails).linedefined
  expect.equal(trace:match("^no\nstack traceback:\n\t[^\n]*modules.lua:(%d+)"), tostring(line))
  expect.equal(debug.getinfo(1, "l").currentline, line + 4)
  local function named() return debug.getinfo(1).name, debug.getinfo(1).func == named end
  expect.equal({ named() }, { "named", true })
  expect.equal({ debug.getmetatable(_G), debug.getmetatable(world), os.setlocale(), os.setlocale("de_DE") }, { nil, false, "C" })
  expect.equal({ debug.getinfo(99), debug.getinfo(print).what, collectgarbage("count"), collectgarbage() }, { nil, "C", 0, 0 })
end)

test("os gives game time", function()
  play.step(90 - game.tick)
  expect.equal({ os.clock(), os.time(), os.date() }, { 1.5, 1, "Thu Jan  1 00:00:01 1970" })
  local leap = os.time { year = 2024, month = 1, day = 60, min = 5 }
  expect.equal(os.date("!%A %d %B %Y %I:%M %p, day %j, week %U/%W, %w %% %Q", leap), "Thursday 29 February 2024 12:05 PM, day 060, week 08/09, 4 % %Q")
  expect.equal(os.time(os.date("*t", leap)), leap)
  expect.equal({ os.execute, os.remove, os.getenv, os.exit }, {})
end)
