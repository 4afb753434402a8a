local CLICKS = { [20] = "Open", [70] = "Loud", [80] = "wood" }

on("update", function()
  local runner = game.state.runner
  if CLICKS[game.tick] then bot.click(CLICKS[game.tick]) end
  if runner and game.tick > 30 and not game.state.done.runner then
    bot.hold("right")
    if runner.x > 190 and runner.y > 470 then bot.press("jump") end
  end
end)
