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

---Calls `show` for a page of items, with a way to turn the page when they do not fit on one.
---@generic T
---@param name string
---@param items T[]
---@param size integer
---@param show fun(item: T)
function parts.paged(name, items, size, show)
  if #items > size then
    size = size - 1
  end
  local pages = {}
  for page = 1, math.ceil(#items / size) do
    pages[page] = page .. " / " .. math.ceil(#items / size)
  end
  local page = math.max(1, math.min(state.pages[name] or 1, #pages))
  for i = (page - 1) * size + 1, math.min(#items, page * size) do
    show(items[i])
  end
  if #pages > 1 then
    state.pages[name] = tonumber(ui.choice(tr("Page"), pages[page], pages, { text_size = 18, id = "page of " .. name }):match("%d+"))
  end
end

---Shows the settings of the chosen game, or of one of its mods.
---@param mod? string
---@param rows integer
function parts.settings(mod, rows)
  parts.paged("settings " .. (mod or ""), launcher.settings(state.game, mod), rows, function(setting)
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
