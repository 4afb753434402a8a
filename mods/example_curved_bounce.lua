--[[mod
title = "Curved bounce"
description = "A gentle middle and sharp edges: the paddle bounces like a curved one."
games = ["breakout"]
enabled = false
]]
wrap("paddle_bounce", function(inner, offset, ball)
  return inner(offset * math.abs(offset), ball)
end)
