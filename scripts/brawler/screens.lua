-- The title, the boss's name when he appears, and the screens that end a run.
local flow = require("flow")
local style = require("style")

local INK, MUTED, GOLD, PINK, clock = style.INK, style.MUTED, style.GOLD, style.PINK, style.clock

---@param text string
---@param y number
---@param size number
---@param color string
---@return Entity
local function caption(text, y, size, color)
  return world.spawn {
    text = text, x = 640, y = y, text_size = size, font = "pixel_bold", color = color, outline = INK, layer = "ui", tags = { "title" },
  }
end

on("start", function()
  world.spawn { sprite = "logo.png", x = 640, y = -70, scale = 2, layer = "ui", tags = { "title" } }:tween({ y = 170 }, 0.7, { ease = "bounce" })
  caption(tr("Fight your way through the harbour to the exit."), 256, 26, style.WHITE)
end)

on("zone_locked", function()
  world.each("title", function(e) e:tween({ alpha = 0 }, 0.3, { destroy = true }) end)
end)

on("boss_entered", function(boss)
  local band = world.spawn { shape = "rect", x = 640, y = 210, w = 1280, h = 96, scale_y = 0, color = INK .. "d0", outline = PINK, layer = "ui" }
  band:tween({ scale_y = 1 }, 0.15)
  local name = caption(boss.name or boss.look, 210, 56, PINK)
  name.x = 1700
  name:tween({ x = 640 }, 0.4, { ease = "back" })
  for _, e in ipairs { band, name } do e:tween({ alpha = 0 }, 0.3, { delay = 1.4, destroy = true }) end
end)

---@param title string
---@param color string
---@param lines string[]
---@param buttons fun()
local function dialog(title, color, lines, buttons)
  ui.panel({ x = 640, y = 300, anchor = "center", w = 500, padding = 28, gap = 10 }, function()
    ui.label(title, { text_size = 50, font = "bold", color = color, align = "center" })
    for _, line in ipairs(lines) do ui.label(line, { text_size = 20, color = MUTED, align = "center" }) end
    ui.space(4)
    buttons()
    if ui.button(tr("Quit")) then game.quit() end
  end)
end

on("ui", function()
  if state.phase == "DEFEATED" then
    local tip = tr("When a big enemy winds up, jump. Strike while he recovers.")
    dialog(tr("Knocked out"), PINK, { tip, tr("The zones that you cleared stay cleared.") }, function()
      if ui.button(tr("Retry")) then flow.retry() end
    end)
  elseif state.phase == "STAGE_CLEAR" and not state.cheering then
    local time = state.record and tr("Time: {1}, a new best", clock(state.seconds))
      or tr("Time: {1}   Best: {2}", clock(state.seconds), clock(progress.best_seconds or state.seconds))
    local lines = {
      time, tr("Knockouts: {1}   Longest streak: {2}", state.knockouts, state.best_streak),
      tr("Damage taken: {1}   Retries: {2}", math.ceil(state.wounds), state.retries),
    }
    dialog(tr("Stage clear!"), GOLD, lines, function()
      ui.label(tr("Grade {1}", rules.grade()), { text_size = 44, font = "bold", color = style.CYAN, align = "center" })
      if ui.button(tr("Play again")) then game.restart() end
    end)
  end
end)
