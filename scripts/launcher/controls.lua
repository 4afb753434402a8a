-- Rebinding a game's keys and buttons.
local parts = require("parts")

-- The rest are spelled as in game.toml, in capitals if they are short.
local NAMES = {
  left = "←", right = "→", up = "↑", down = "↓", space = tr("Space"), enter = tr("Enter"),
  mouse_left = tr("Left click"), mouse_right = tr("Right click"), mouse_middle = tr("Middle click"),
  wheel_up = tr("Wheel ↑"), wheel_down = tr("Wheel ↓"),
}
local STICKS = { pad = tr("D-pad"), stick = tr("Left stick"), right_stick = tr("Right stick") }

---@param name string
---@return string
local function capitalised(name)
  return (name:gsub("_", " "):gsub("^%l", string.upper))
end

---@param control string
---@return string
local function spell_one(control)
  local stick, way = control:match("^(.*)_(%l+)$")
  if STICKS[stick or ""] and NAMES[way] then
    return STICKS[stick] .. " " .. NAMES[way]
  end
  local short = control:gsub("^pad_", "")
  return NAMES[control] or #short <= 2 and short:upper() or capitalised(short)
end

---@param controls string[]
---@return string
local function spell(controls)
  local names = {}
  for i, control in ipairs(controls) do
    names[i] = spell_one(control)
  end
  return #names == 0 and "–" or table.concat(names, ",  ")
end

---@param action table
local function row(action)
  local name = tr((action.name:gsub("_", " ")))
  if ui.cell({ id = "bind " .. action.name, layout = "row", align = "center", h = 38, padding = 8 }, function()
    ui.label(name, { text_size = 18, w = 220, h = 24, font = "bold" })
    ui.label(spell(action.keys), { text_size = 17, w = 280, h = 24 })
    ui.label(spell(action.buttons), { text_size = 17, w = 240, h = 24, color = parts.MUTED })
  end) then
    state.binding = { name = name, since = game.tick }
    launcher.rebind(state.game, action.name)
  end
end

---@return table[] actions those with a gamepad button first, since they are the ones that a game cannot do without
local function actions()
  local list = launcher.actions(state.game)
  table.sort(list, function(a, b)
    if (#a.buttons > 0) ~= (#b.buttons > 0) then return #a.buttons > 0 end
    return a.name < b.name
  end)
  return list
end

return function()
  parts.page(tr("Controls: {1}", tr(launcher.card(state.game).title)), 840, function()
    ui.group({ layout = "row", padding = 8, h = 34 }, function()
      ui.label(tr("Action"), { text_size = 16, w = 220, color = parts.MUTED })
      ui.label(tr("Keyboard and mouse"), { text_size = 16, w = 280, color = parts.MUTED })
      ui.label(tr("Gamepad"), { text_size = 16, w = 240, color = parts.MUTED })
    end)
    parts.paged("controls", actions(), 10, row)
  end, function()
    if ui.button(tr("Reset"), { text_size = 20, w = 150 }) then launcher.reset_controls(state.game) end
  end)
  if launcher.capturing then
    -- It times out, for players who have no Esc key.
    local left = 5 - math.floor((game.tick - state.binding.since) / 60)
    ui.panel({ anchor = "center", w = 520, padding = 28, outline = parts.ACCENT }, function()
      ui.label(tr("Press a key or button for {1}", state.binding.name), { text_size = 24, font = "bold", align = "center" })
      ui.label(tr("Esc cancels, or wait {1} s", left), { text_size = 18, color = parts.MUTED, align = "center" })
    end)
    if left <= 0 then launcher.stop_capturing() end
  end
end
