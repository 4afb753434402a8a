-- Plays the game through its input: `perigee run __NAME__ --bot`.
on("update", function()
  local player, star = game.state.player, game.state.star
  if star:alive() then
    bot.hold(star.x < player.x and "left" or "right", math.abs(star.x - player.x) / 20)
    bot.hold(star.y < player.y and "up" or "down", math.abs(star.y - player.y) / 20)
  end
end)
