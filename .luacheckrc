std = "lua51c"
read_globals = { table = { fields = { "move", "pack", "unpack" } } }
not_globals = { "io", "dofile", "loadfile" }
max_line_length = 150
exclude_files = { ".cache", ".perigee", "**/testdata" }

-- The engine's globals are read from its stubs, which `perigee api` writes.
globals = {}
for line in assert(io.open(".perigee/perigee.lua"), "run `go run . api` first"):lines() do
  globals[#globals + 1] = line:match("^([%w_]+) = {}$") or line:match("^function ([%w_]+)%(")
end
