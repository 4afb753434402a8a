on("update", function()
  state.turns = (state.turns or 0) + 1
  if state.turns % 8 < 7 then bot.hold("jump") end
end)
