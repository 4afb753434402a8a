-- Edit this while the game runs: it reloads when you save, and keeps your place.
state.score = 0

define("particles", "sparkle", { color = "#ffc857", count = 24, speed = { 60, 260 }, damping = 4 })

---The points for a star. Mods can wrap any rule.
---@return number
function rules.star_points()
  return 1
end

local function new_star()
  state.star = world.spawn {
    x = math.random(80, game.width - 80), y = math.random(80, game.height - 80), spin = 90, color = "#ffc857",
    shape = "polygon", points = { 0, -22, 6, -6, 22, 0, 6, 6, 0, 22, -6, 6, -22, 0, -6, -6 },
    body = { type = "kinematic", radius = 18 },
  }
end

on("start", function()
  state.player = world.spawn {
    x = game.width / 2, y = game.height / 2, shape = "circle", radius = 22, color = "#6fc8ff", gradient = "#4a4fd8",
    body = { type = "kinematic" },
  }
  new_star()
end)

on("update", function()
  local dx, dy = input.vector("left", "right", "up", "down")
  state.player.vx, state.player.vy = dx * tune.speed, dy * tune.speed
end)

on("contact", function(entity)
  if entity == state.star then
    state.score = state.score + rules.star_points()
    fx.burst("sparkle", entity.x, entity.y)
    entity:destroy()
    if state.score < tune.goal then new_star() else game.report("won") end
  end
end)

on("ui", function()
  ui.label(tr("Stars: {1} / {2}", state.score, tune.goal), { anchor = "top", text_size = 32, font = "bold" })
  if game.outcome and ui.button(tr("You win! Play again"), { anchor = "center" }) then
    game.restart()
  end
end)
