local sequence = require("lib.sequence")

local function say(word)
  return function() table.insert(state.log, word) end
end

define("sequence", "plain", { steps = { say("a"), 0.5, say("b"), "late", 0.5, say("c") } })
define("sequence", "beat", { loop = true, steps = { say("beat"), 0.1 } })
define("sequence", "held", { steps = { say("a"), function() return sequence.HOLD end, say("b"), 1, "out", say("out") } })
define("sequence", "thrice", { steps = {
  "again", 0.1,
  function(_, run)
    run.data.count = run.data.count + 1
    return run.data.count < 3 and "again" or sequence.STOP
  end,
  say("never"),
} })
define("sequence", "stopper", { steps = { 0.5, function() sequence.stop(state.run) end } })
define("sequence", "spin", { loop = true, steps = { function() end } })
define("sequence", "lost", { steps = { function() return "nowhere" end } })
