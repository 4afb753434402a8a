local dialogue = require("lib.dialogue")

state.talks = 0

local function guard()
  task.call(dialogue.say, tr("Halt! Who goes there?"), { speaker = tr("Guard"), speed = 30 })
  state.number, state.answer = task.call(dialogue.ask, tr("Pay the toll?"), { tr("Pay"), tr("Run") })
  task.call(dialogue.say, "Bye.")
end

on("update", function()
  if input.pressed("talk") then state.talks, state.talk = state.talks + 1, task.spawn(guard) end
end)

on("interrupt", function() task.spawn(dialogue.say, "Psst.") end)
