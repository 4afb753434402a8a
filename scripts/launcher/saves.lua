-- A game's save slots.
local parts = require("parts")

local AUTOMATIC = { auto = tr("Autosave"), quick = tr("Quick save") }

---@param save table
---@return string
local function summary(save)
  if not save.written then
    return save.problem or tr("Empty")
  end
  local played = ("%d:%02d"):format(math.floor(save.seconds / 60), save.seconds % 60)
  return tr("{1}, {2} played", save.when, played) .. (#save.mods > 0 and "  ·  " .. tr("other mods") or "")
end

---@param save table
local function slot(save)
  ui.panel({ layout = "row", align = "center", padding = 12, color = "#1d2440" }, function()
    ui.group({ grow = true, gap = 0 }, function()
      ui.label(AUTOMATIC[save.slot] or tr("Slot {1}", save.slot), { text_size = 20, font = "bold" })
      ui.label(summary(save), { text_size = 16, color = save.problem and parts.BAD or parts.MUTED })
    end)
    if launcher.playing and not AUTOMATIC[save.slot] and ui.button(tr("Save"), { id = "save " .. save.slot, w = 120, text_size = 18 }) then
      launcher.save(save.slot)
    end
    if ui.button(tr("Load"), { id = "load " .. save.slot, w = 120, text_size = 18, disabled = not save.written }) then
      parts.load(save)
    end
  end)
end

return function()
  parts.page(tr("Saves: {1}", tr(launcher.card(state.game).title)), 760, function()
    for _, save in ipairs(launcher.saves(state.game)) do
      slot(save)
    end
  end)
end
