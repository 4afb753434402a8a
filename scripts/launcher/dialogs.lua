-- Questions that come before any screen.
local parts = require("parts")

---@param title string
---@param text string
---@param buttons fun()
local function ask(title, text, buttons)
  ui.panel({ anchor = "center", w = 820, padding = 28, gap = 16, modal = true }, function()
    ui.label(title, { text_size = 28, font = "bold", color = parts.ACCENT })
    ui.label(text, { text_size = 19, h = #text > 600 and 400 or nil })
    ui.group({ layout = "row" }, buttons)
  end)
end

---@param save table
local function mismatch(save)
  local lines, missing = {}, false
  for i, mod in ipairs(save.mods) do
    missing = missing or mod.missing and not launcher.on_web
    lines[i] = not mod.now and tr("{1} {2} was on, and is not now", mod.name, mod.saved)
      or not mod.saved and tr("{1} is on now, and was not", mod.name)
      or tr("{1} was version {2}, and is {3} now", mod.name, mod.saved, mod.now)
  end
  ask(tr("This save was made with other mods"), table.concat(lines, "\n"), function()
    if missing and ui.button(tr("Fetch those versions"), { grow = true }) then
      state.mismatch, state.fetching = nil, save.slot
      launcher.fetch_for_save(state.game, save.slot)
    end
    local match = not missing and ui.button(tr("Match the save's mods"), { grow = true })
    local as_is = ui.button(tr("Load as it is"), { grow = true })
    if match or as_is then
      state.mismatch, state.opened = nil, {}
      launcher.play(state.game, save.slot, match)
    end
    if ui.button(tr("Cancel"), { grow = true }) or ui.back() then state.mismatch = nil end
  end)
end

---@class Question
---@field title string
---@field text string
---@field yes string
---@field call fun()
---@field cancel? fun()

---The safe answer comes first, so that it has the focus.
---@param question Question
local function confirm(question)
  ask(question.title, question.text, function()
    if ui.button(tr("Cancel"), { grow = true }) or ui.back() then
      state.question = nil
      if question.cancel then question.cancel() end
    end
    if ui.button(question.yes, { id = "yes", grow = true }) then
      state.question = nil
      question.call()
    end
  end)
end

---@param download table
local function progress(download)
  ui.panel({ anchor = "center", w = 620, padding = 28, gap = 16, modal = true }, function()
    ui.label(tr("Downloading"), { text_size = 28, font = "bold", color = parts.ACCENT })
    ui.label(download.what, { text_size = 19, h = 28 })
    ui.bar(download.fraction, { h = 18 })
    if ui.button(tr("Cancel")) or ui.back() then
      state.fetching = nil
      launcher.cancel_download()
    end
  end)
end

---@return boolean shown
return function()
  local problem, clash, download = launcher.problem, launcher.clash, launcher.download
  if download then
    progress(download)
  elseif launcher.download_problem then
    state.fetching = nil
    ask(tr("That did not work"), launcher.download_problem, function()
      if ui.button(tr("Back"), { w = 150 }) or ui.back() then launcher.cancel_download() end
    end)
  elseif state.fetching then
    launcher.play(state.game, state.fetching, true)
    state.fetching, state.opened = nil, {}
  elseif problem then
    ask(tr("It could not be started"), problem, function()
      if ui.button(tr("Back"), { w = 150 }) or ui.back() then launcher.dismiss() end
    end)
  elseif clash then
    ask(tr("Replace this mod?"), tr("A different {1} is already installed. If you replace it, the old one is kept as a .bak file.", clash), function()
      if ui.button(tr("Keep the old one"), { grow = true }) or ui.back() then launcher.settle_clash(false) end
      if ui.button(tr("Replace"), { grow = true }) then launcher.settle_clash(true) end
    end)
  elseif state.mismatch then
    mismatch(state.mismatch)
  elseif state.question then
    confirm(state.question)
  else
    return false
  end
  return true
end
