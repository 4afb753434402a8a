-- A game's mods: a list to switch them on and off, and the details of the one that has the focus.
local parts = require("parts")

local STATUS = {
  on = { tr("On"), parts.GOOD }, off = { tr("Off"), parts.MUTED },
  blocked = { tr("Cannot load"), parts.ACCENT }, broken = { tr("Broken"), parts.BAD },
}
local VERBS = { defined = tr("Adds"), patched = tr("Changes"), replaced = tr("Replaces"), wrapped = tr("Adjusts") }
local MOST_NAMES = 8

---@param mod table
local function row(mod)
  local on, id = mod.status ~= "off", "mod " .. mod.entry
  local style = { id = id, text_size = 19, color = mod.why and STATUS[mod.status][2], focus = mod.entry == state.mod or nil }
  if ui.toggle(tr(mod.title), on, style) ~= on then
    launcher.switch_mod(state.game, mod.name, not on)
  end
  if ui.focused() == id then
    state.mod = mod.entry
  end
end

---@param names string[]
---@param mod string this name is removed from the front of each item
---@return string
local function summary(names, mod)
  local listed = table.concat(names, ", ", 1, math.min(#names, MOST_NAMES)):gsub("%." .. mod:gsub("%p", "%%%0") .. "%.", " ")
  return listed .. (#names > MOST_NAMES and "..." or "")
end

---@param mod table
local function details(mod)
  local status = STATUS[mod.status]
  ui.label(tr(mod.title) .. "  " .. mod.version, { text_size = 22, h = 30, font = "bold" })
  if mod.author ~= "" then
    ui.label(mod.author, { text_size = 16, h = 22, color = parts.MUTED })
  end
  ui.label(mod.order and tr("On, number {1} in the load order", mod.order) or status[1], { text_size = 17, color = status[2] })
  if mod.why then
    ui.label(mod.why, { text_size = 16, h = 84, color = status[2] })
  end
  ui.label(tr(mod.description), { text_size = 18, h = 84 })
  for _, change in ipairs(launcher.changes(state.game, mod.name)) do
    local names = summary(change.names, mod.name)
    ui.label(VERBS[change.verb] .. ": " .. names, { text_size = 16, h = #names > 120 and 64 or nil, color = parts.MUTED })
  end
  parts.settings(mod.name)
end

return function()
  local mods = launcher.mods(state.game)
  parts.page(tr("Mods: {1}", tr(launcher.card(state.game).title)), 1080, function()
    ui.group({ layout = "row", h = 460, gap = 24 }, function()
      ui.scroll({ id = "mods of " .. state.game, w = 470, h = 460, gap = 8 }, function()
        if #mods == 0 then
          ui.label(tr("There are no mods for this game yet."), { color = parts.MUTED })
        end
        for _, mod in ipairs(mods) do row(mod) end
      end)
      ui.panel({ grow = true, gap = 6, color = parts.INSET }, function()
        local shown = mods[1]
        for _, mod in ipairs(mods) do
          shown = mod.entry == state.mod and mod or shown
        end
        if shown then details(shown) end
      end)
    end)
  end, function()
    if launcher.on_web then return end
    if ui.button(tr("Browse"), { text_size = 20, w = 150 }) then
      state.search = ""
      launcher.browse(state.game)
      parts.open("browse")
    end
    if ui.button(tr("Open the mods folder"), { text_size = 20, w = 260 }) then launcher.open_mods() end
    if ui.button(tr("Write my list"), { text_size = 20, w = 190 }) then launcher.write_list(state.game) end
    ui.label(tr("Or drop a mod or a list on this window."), { text_size = 15, w = 230, h = 44, color = parts.MUTED })
  end)
end
