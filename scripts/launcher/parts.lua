-- What the screens share.
-- Colours are named or see-through, since the pause menu wears the game's theme.
local parts = { MUTED = "muted", ACCENT = "accent", BAD = "bad", GOOD = "good", INSET = "#00000038" }

---@param screen string
function parts.open(screen)
  table.insert(state.opened, screen)
end

---A screen over the first one, with a way back.
---@param title string
---@param w number
---@param body fun()
---@param buttons? fun() declares more buttons, beside Back
function parts.page(title, w, body, buttons)
  ui.panel({ anchor = "center", w = w, padding = 24, gap = 8, modal = launcher.playing ~= nil }, function()
    ui.label(title, { text_size = 30, h = 44, font = "bold" })
    body()
    ui.space(4)
    ui.group({ layout = "row" }, function()
      if buttons then buttons() end
      ui.space()
      if ui.button(tr("Back"), { w = 150, text_size = 20 }) or ui.back() then
        table.remove(state.opened)
      end
    end)
  end)
end

---@param setting table
local function show_setting(setting)
  local label, style, value = tr(setting.label), { text_size = 18, id = setting.name }, setting.value
  if #setting.choices > 0 then
    local names, by_name = {}, {}
    for i, choice in ipairs(setting.choices) do
      names[i], by_name[tr(tostring(choice))] = tr(tostring(choice)), choice
    end
    value = by_name[ui.choice(label, tr(tostring(value)), names, style)]
  elseif type(value) == "boolean" then
    value = ui.toggle(label, value, style)
  elseif setting.min then
    value = ui.slider(label, value, setting.min, setting.max, setting.step, style)
  else
    ui.label(label .. ": " .. tostring(value), style)
  end
  if value ~= setting.value then
    launcher.set_setting(state.game, setting.name, value)
  end
end

---Shows the settings of the chosen game, or of one of its mods. They scroll if there are more than three.
---@param mod? string
function parts.settings(mod)
  local settings = launcher.settings(state.game, mod)
  if #settings == 0 then return end
  ui.scroll({ id = "settings of " .. (mod or state.game), h = #settings > 3 and 140 or nil, gap = 6 }, function()
    for _, setting in ipairs(settings) do show_setting(setting) end
  end)
end

---Loads a save, asking first if it was made with other mods.
---@param save table
function parts.load(save)
  if #save.mods > 0 then
    state.mismatch = save
  else
    state.opened = {}
    launcher.play(state.game, save.slot)
  end
end

---@return table? save the one that Continue loads
function parts.save_to_continue()
  for _, save in ipairs(launcher.saves(state.game)) do
    if save.continues then return save end
  end
end

---@param save table
---@return string
function parts.save_summary(save)
  if not save.written then
    return save.problem or tr("Empty")
  end
  local played = ("%d:%02d"):format(math.floor(save.seconds / 60), save.seconds % 60)
  return tr("{1}, {2} played", save.when, played) .. (#save.mods > 0 and "  ·  " .. tr("other mods") or "")
end

function parts.leave_button()
  if launcher.leaves_to and ui.button(launcher.leaves_to == "launcher" and tr("Back to the launcher") or tr("Quit")) then
    launcher.leave()
  end
end

return parts
