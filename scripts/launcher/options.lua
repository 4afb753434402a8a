-- The player's options, which hold for every game, and the chosen game's own settings.
local parts = require("parts")

local STYLE = { text_size = 19 }

---@param name string
---@param value any
local function set(name, value)
  if value ~= launcher.option(name) then
    launcher.set_option(name, value)
  end
end

---@param name string
---@param label string
---@param low number
---@param high number
local function percent(name, label, low, high)
  local shown = math.floor(launcher.option(name) * 100 + 0.5)
  local moved = ui.slider(label, shown, low, high, 5, STYLE)
  if moved ~= shown then
    set(name, moved / 100)
  end
end

local function language()
  local names, codes, shown = {}, {}, "English"
  for i, each in ipairs(launcher.languages(state.game)) do
    names[i], codes[each.name] = each.name, each.code
    shown = each.code == launcher.option("language") and each.name or shown
  end
  local chosen = ui.choice(tr("Language"), shown, names, STYLE)
  if chosen ~= shown then set("language", codes[chosen]) end
end

return function()
  parts.page(tr("Options"), 680, function()
    percent("volume", tr("Volume"), 0, 100)
    percent("music_volume", tr("Music"), 0, 100)
    percent("sound_volume", tr("Sounds"), 0, 100)
    set("fullscreen", ui.toggle(tr("Fullscreen"), launcher.option("fullscreen"), STYLE))
    local about = launcher.playing and launcher.card(launcher.playing)
    if not about or about.in_3d then percent("render_scale", tr("3D render scale"), 25, 100) end
    if not about or about.looks then percent("sensitivity", tr("Mouse sensitivity"), 10, 300) end
    set("calm", ui.toggle(tr("Less shake and flash"), launcher.option("calm"), STYLE))
    language()
    if state.game then parts.settings() end
  end, function()
    if state.game and ui.button(tr("Controls: {1}", tr(launcher.card(state.game).title)), { id = "Controls", text_size = 20, w = 360 }) then
      parts.open("controls")
    end
  end)
end
