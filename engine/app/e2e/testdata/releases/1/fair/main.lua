-- Each stall calls `fair.finish` once it has seen the results that the manual promises.
local fair = require("fair")

for _, stall in ipairs(fair.STALLS) do
  require("stalls." .. stall)
end

state.done = {}
state.tickets = 0
progress.visits = 0

migrate(1, function(old) old.tickets, old.coupons = old.coupons, nil end, function(old) old.visits = old.visits or 0 end)

function rules.prize(_) return tune.prize end

on("start", function()
  progress.visits = progress.visits + 1
  if tune.music then audio.music("breakout:music.wav", { volume = 0.5 }) end
end)

on("stall_finished", function(stall)
  state.tickets = state.tickets + rules.prize(stall)
  if #fair.waiting() == 0 then game.report("won") end
end)

on("check", function()
  if tune.weather ~= "fine" then warn("it is raining") end
end)
