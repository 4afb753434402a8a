-- Rebinding a game's keys and buttons.
local parts = require("parts")

-- The prompt ends by itself, for players who have no Esc key.
local PROMPT_SECONDS = 5
local NAME_WIDTH, KEYS_WIDTH, BUTTONS_WIDTH = 250, 300, 200

---@param action { name: string, share: integer? }
---@return string
local function title(action)
  local name = tr((action.name:gsub("_", " ")))
  return action.share and tr("Player {1}: {2}", action.share, name) or name
end

---@param controls string[]
---@return string
local function icons(controls)
  local shown = {}
  for i, control in ipairs(controls) do
    shown[i] = input.control_icon(control)
  end
  return #shown == 0 and "–" or table.concat(shown, " ")
end

---@param action table
local function row(action)
  local id = "bind " .. action.name .. (action.share and " " .. action.share or "")
  local was_chosen = state.binding and state.binding.id == id or nil -- the focus comes back to it after the prompt
  if ui.cell({ id = id, layout = "row", align = "center", h = 44, padding = 8, focus = was_chosen }, function()
    local color = action.clashes[1] and parts.BAD
    ui.label((color and "! " or "") .. title(action), { text_size = 18, w = NAME_WIDTH, h = 24, font = "bold", color = color })
    ui.label(icons(action.keys), { text_size = 21, w = KEYS_WIDTH, h = 28 })
    ui.label(action.share and "" or icons(action.buttons), { text_size = 21, w = BUTTONS_WIDTH, h = 28 })
  end) then
    state.binding = { id = id, name = title(action), since = game.tick }
    launcher.rebind(state.game, action.name, action.share)
  end
end

---@return table[] actions by player, and those with a gamepad button first, since they are the ones that a game cannot do without
local function actions()
  local list = launcher.actions(state.game)
  table.sort(list, function(a, b)
    if a.share ~= b.share then return (a.share or 1) < (b.share or 1) end
    if (#a.buttons > 0) ~= (#b.buttons > 0) then return #a.buttons > 0 end
    return a.name < b.name
  end)
  return list
end

---@param list table[]
local function warn_of_clash(list)
  for _, action in ipairs(list) do
    local clash = action.clashes[1]
    if clash then
      local text = tr("{1} now does two things: “{2}” and “{3}”. Give one of them another control.", clash.icon, title(action), title(clash))
      return ui.label(text, { text_size = 18, h = 30, color = parts.BAD })
    end
  end
  ui.label(tr("Choose an action to change its key or button."), { text_size = 18, h = 30, color = parts.MUTED })
end

local function prompt()
  local left = PROMPT_SECONDS - math.floor((game.tick - state.binding.since) / 60)
  ui.panel({ anchor = "center", w = 560, padding = 28, outline = parts.ACCENT, modal = true }, function()
    ui.label(tr("Press a key or button for {1}", state.binding.name), { text_size = 24, font = "bold", align = "center" })
    ui.label(tr("Esc cancels, or wait {1} s", left), { text_size = 18, color = parts.MUTED, align = "center" })
  end)
  if left <= 0 then launcher.stop_capturing() end
end

---@param about table
local function buttons(about)
  if ui.button(tr("Reset"), { text_size = 20, w = 150 }) then launcher.reset_controls(state.game) end
  if launcher.playing and about.players > 1 and ui.button(tr("Let the players join again"), { text_size = 20, w = 320 }) then
    state.opened = {}
    launcher.free_seats()
    launcher.resume()
  end
end

return function()
  local about, list = launcher.card(state.game), actions()
  parts.page(tr("Controls: {1}", tr(about.title)), 860, function()
    ui.group({ layout = "row", padding = 8, h = 34 }, function()
      ui.label(tr("Action"), { text_size = 16, w = NAME_WIDTH, color = parts.MUTED })
      ui.label(tr("Keyboard and mouse"), { text_size = 16, w = KEYS_WIDTH, color = parts.MUTED })
      ui.label(tr("Gamepad"), { text_size = 16, w = BUTTONS_WIDTH, color = parts.MUTED })
    end)
    ui.scroll({ id = "actions of " .. state.game, gap = 4 }, function()
      for _, action in ipairs(list) do row(action) end
    end)
    warn_of_clash(list)
  end, function() buttons(about) end)
  if launcher.capturing then prompt() end
end
