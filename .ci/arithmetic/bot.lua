-- The game needs no input. This moves the pointer, so that the slider and the widgets' layout take part.

on("update", function()
  bot.point(math.random(game.width), math.random(120))
  bot.press("ui_click")
end)
