-- A game's save slots.
local parts = require("parts")

---@param save table
---@return string
local function title(save)
  if save.label and save.label ~= "" then
    return save.label
  elseif save.automatic then
    return tr("Autosave")
  end
  return save.slot == "quick" and tr("Quick save") or tr("Slot {1}", save.slot)
end

---@param save table
local function write(save)
  local slot = save.slot
  if save.written or save.problem then
    state.question = {
      title = tr("Replace this save?"), text = title(save) .. "\n" .. parts.save_summary(save), yes = tr("Replace"),
      call = function() launcher.save(slot) end,
    }
  else
    launcher.save(slot)
  end
end

---@param save table
local function slot(save)
  ui.panel({ layout = "row", align = "center", padding = 8, gap = 14, color = parts.INSET }, function()
    if not launcher.save_picture(state.game, save.slot, 112, 63) then
      ui.panel({ w = 112, h = 63, color = "#00000040" }, function() end)
    end
    ui.group({ grow = true, gap = 0 }, function()
      ui.label(title(save), { text_size = 20, font = "bold" })
      ui.label(parts.save_summary(save), { text_size = 16, color = save.problem and parts.BAD or parts.MUTED })
    end)
    local writable = save.writable and launcher.playing and launcher.prompt ~= "start"
    if writable and ui.button(tr("Save"), { id = "save " .. save.slot, w = 120, text_size = 18 }) then write(save) end
    if ui.button(tr("Load"), { id = "load " .. save.slot, w = 120, text_size = 18, disabled = not save.written }) then
      parts.load(save)
    end
  end)
end

return function()
  parts.page(tr("Saves: {1}", tr(launcher.card(state.game).title)), 860, function()
    ui.scroll({ id = "saves of " .. state.game, gap = 8 }, function()
      for _, save in ipairs(launcher.saves(state.game)) do slot(save) end
    end)
  end)
end
