-- The HUD and the menus.
local flow = require("flow")
local zones = require("lib.action.zones")

local INK, MUTED, GOLD, PINK, CYAN = "#140f26", "#aaa6c8", "#ffd166", "#ff5fa2", "#54e6e0"

define("theme", "default", {
  panel = "#140f26ee", outline = "#766f9a", button = "#342c56", accent = GOLD, on_accent = INK, muted = MUTED, radius = 2,
  move_sound = "sounds/select.wav", accept_sound = "sounds/punch.wav",
})

---@param seconds number
---@return string
local function clock(seconds) return ("%d:%02d"):format(math.floor(seconds / 60), math.floor(seconds % 60)) end

---@param e Entity
---@param anchor "top_left"|"bottom"
---@param width number
---@param color string
local function vitals(e, anchor, width, color)
  ui.panel({ anchor = anchor, layout = "row", padding = 8, focus = false }, function()
    ui.image(e.face or ("characters/%s_face.png"):format(e.look))
    ui.group({ gap = 4 }, function()
      ui.label(("%s  %d / %d"):format(e.name or e.look, math.ceil(e.hp), e.max_hp), { text_size = 17, font = "bold" })
      ui.bar(e.hp / e.max_hp, { w = width, h = 16, color = color })
    end)
  end)
end

local function hud()
  local hero, zone = state.hero, zones.locked()
  vitals(hero, "top_left", 280, hero.hp > hero.max_hp * 0.3 and CYAN or "#e8404a")
  ui.label(clock(state.seconds), { anchor = "top_right", text_size = 28, font = "bold", outline = INK })
  if zone and zone.waves.number > 0 then
    ui.label(tr("Wave {1} of {2}", zone.waves.number, #zone.waves.groups),
      { anchor = "top", text_size = 26, font = "bold", color = GOLD, outline = INK })
  end
  for _, e in ipairs(world.all("enemy")) do
    if e.boss then vitals(e, "bottom", 560, e.tempo and "#e8404a" or PINK) end
  end
  if state.streak > 1 then
    ui.label(tr("{1} hits!", state.streak), { anchor = "top_left", text_size = 34, font = "bold", color = GOLD, outline = INK })
  end
  if not state.last_zone and state.phase == "PLAYING" then
    local hint = input.device == "gamepad" and tr("Stick: run     A: jump     X: punch") or tr("Arrows: run     Space: jump     J: punch")
    ui.label(hint, { anchor = "bottom", text_size = 22, color = "#fff6e8", outline = INK })
  end
end

---@param title string
---@param color string
---@param lines string[]
---@param buttons fun()
local function dialog(title, color, lines, buttons)
  ui.panel({ x = 640, y = 300, anchor = "center", w = 460, padding = 28, gap = 10 }, function()
    ui.label(title, { text_size = 50, font = "bold", color = color, align = "center" })
    for _, line in ipairs(lines) do ui.label(line, { text_size = 20, color = MUTED, align = "center" }) end
    ui.space(4)
    buttons()
    if ui.button(tr("Quit")) then game.quit() end
  end)
end

on("ui", function()
  hud()
  if state.phase == "DEFEATED" then
    dialog(tr("Knocked out"), PINK, { tr("The zones that you cleared stay cleared.") }, function()
      if ui.button(tr("Retry")) then flow.retry() end
    end)
  elseif state.phase == "STAGE_CLEAR" and not state.cheering then
    local time = state.record and tr("Time: {1}, a new best", clock(state.seconds))
      or tr("Time: {1}   Best: {2}", clock(state.seconds), clock(progress.best_seconds or state.seconds))
    dialog(tr("Stage clear!"), GOLD, { time, tr("Knockouts: {1}   Retries: {2}", state.knockouts, state.retries) }, function()
      if ui.button(tr("Play again")) then game.restart() end
    end)
  end
end)

on("draw", function()
  for _, e in ipairs(world.all("enemy")) do
    if e.injured and not e.boss then
      local x, y = draw.position(e)
      draw.rect(x - 24, y - e.height - 26, 48, 8, { color = INK, layer = "effects" })
      draw.rect(x - 22, y - e.height - 24, 44 * e.hp / e.max_hp, 4, { color = PINK, layer = "effects" })
    end
  end
end)
