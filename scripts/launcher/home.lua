-- The first screen: a card for each game, and the chosen one playing itself.
local parts = require("parts")

local STAGE = { x = 456, y = 36, w = 784, h = 441 }

---@param id string
local function card(id)
  local about, chosen, by_mouse = launcher.card(id), id == state.game, input.device == "mouse" or input.device == "touch"
  local style = { id = id, layout = "row", align = "center", h = 68, gap = 14, focus = chosen or nil, color = chosen and "#323c68" or "#1a2038" }
  local activated, focused = ui.cell(style, function()
    if not launcher.cover(id, 100, 56) then
      ui.panel({ w = 100, h = 56, color = "#39426b" }, function() end)
    end
    ui.label(tr(about.title), { text_size = 22, h = 56, font = "bold", grow = true, color = about.problem and parts.BAD or nil })
  end)
  if activated and (chosen or not by_mouse) then
    launcher.play(id)
  elseif focused and not by_mouse and not chosen and state.in_actions then
    ui.focus(state.game) -- coming back from the buttons keeps the same game selected
  elseif activated or focused and not by_mouse then
    state.game = id
  end
end

local function list()
  ui.group({ x = 40, y = 30, w = 380, gap = 8 }, function()
    ui.group({ layout = "row", align = "center", h = 72 }, function()
      ui.image("logo.png", { h = 64 })
      ui.label("Perigee", { text_size = 40, font = "bold" })
    end)
    ui.scroll({ id = "games", h = 524, gap = 6 }, function()
      for _, id in ipairs(launcher.games()) do card(id) end
    end)
  end)
  ui.group({ x = 40, y = 688, anchor = "bottom_left", w = 380, layout = "row" }, function()
    if ui.button(tr("Options"), { grow = true, text_size = 20 }) then parts.open("options") end
    if ui.button(tr("Quit"), { grow = true, text_size = 20 }) then game.quit() end
  end)
end

local ACTIONS = { Play = true, Continue = true, Saves = true, Mods = true }

local function details()
  local about = launcher.card(state.game)
  ui.panel({ x = STAGE.x - 4, y = STAGE.y - 4, w = STAGE.w + 8, h = STAGE.h + 8, padding = 4, color = "#05060d" }, function()
    launcher.cover(state.game, STAGE.w, STAGE.h)
  end)
  launcher.preview(state.game, STAGE.x, STAGE.y, STAGE.w, STAGE.h)

  ui.group({ x = STAGE.x, y = 494, w = STAGE.w, layout = "row", gap = 28, align = "start" }, function()
    ui.group({ w = 420, gap = 4 }, function()
      ui.label(tr(about.title), { text_size = 30, h = 40, font = "bold" })
      ui.label(about.problem or tr(about.description), { text_size = 18, h = (about.problem or #about.description > 170) and 92 or nil,
        color = about.problem and parts.BAD or nil })
    end)
    ui.label(table.concat(about.controls, "\n"), { text_size = 16, w = 336, h = math.min(136, 34 * #about.controls + 20), color = parts.MUTED })
  end)

  ui.group({ x = STAGE.x, y = 688, anchor = "bottom_left", w = STAGE.w, layout = "row" }, function()
    local save = parts.save_to_continue()
    if ui.button(tr("Play"), { w = 220, text_size = 20 }) then launcher.play(state.game) end
    if ui.button(tr("Continue"), { grow = true, text_size = 20, disabled = not save }) and save then parts.load(save) end
    if ui.button(tr("Saves"), { grow = true, text_size = 20, disabled = not about.slots }) then parts.open("saves") end
    if ui.button(tr("Mods"), { grow = true, text_size = 20 }) then parts.open("mods") end
  end)
end

return function()
  list()
  if state.game then
    details()
  end
  state.in_actions = ACTIONS[ui.focused() or ""]
end
