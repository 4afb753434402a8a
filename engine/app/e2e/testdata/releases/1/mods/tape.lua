--[[mod
version = "1.0.3"
games = ["fair"]
]]
light = "tape's own"

wrap("prize", function(inner, stall) return inner(stall) * 2 end, 10)
on("start", function() assert(light == "tape's own") end)
