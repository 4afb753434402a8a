-- The mods that the indexes offer: a list to search, and the details of the one that was chosen.
-- An index's text is a stranger's, so it is neither translated nor read as markup.
local parts = require("parts")

local BUTTON = { text_size = 19, grow = true }

---@param number integer
---@param w number
---@param h number
local function picture(number, w, h)
  if not launcher.offer_picture(number, w, h) then
    ui.panel({ w = w, h = h, color = parts.INSET }, function() end)
  end
end

---@param offer table
---@return string text, string color
local function standing(offer)
  if offer.update then
    return tr("Update: {1} to {2}", offer.installed, offer.version), parts.ACCENT
  elseif offer.installed then
    return tr("Installed {1}", offer.installed), parts.GOOD
  end
  return offer.version, parts.MUTED
end

---@param number integer
local function row(number)
  local offer = launcher.offer(number)
  local style = { id = "offer " .. offer.name, layout = "row", align = "center", gap = 12, padding = 6, grow = true }
  local activated, focused = ui.cell(style, function()
    picture(number, 92, 52)
    ui.group({ grow = true, gap = 0 }, function()
      local text, color = standing(offer)
      ui.label(offer.title, { text_size = 19, h = 28, font = "bold" })
      ui.label(text, { text_size = 15, h = 22, color = color })
    end)
  end)
  if activated or focused and input.device ~= "mouse" then
    state.offer = offer.name
  end
  if activated and input.device ~= "mouse" then
    ui.focus(offer.installed and not offer.update and "Remove" or "get")
  end
end

---@param number integer
local function details(number)
  local offer = launcher.offer(number)
  ui.group({ layout = "row", gap = 16 }, function()
    picture(number, 224, 126)
    ui.group({ grow = true, gap = 2 }, function()
      ui.label(offer.title, { text_size = 22, h = 56, font = "bold" })
      ui.label(offer.author, { text_size = 17, h = 26 })
      ui.label(tr("Version {1}, {2} KB", offer.version, math.ceil(offer.size / 1000)), { text_size = 16, color = parts.MUTED })
    end)
  end)
  ui.label(offer.description, { text_size = 18, h = #offer.description > 300 and 170 or nil })
  if #offer.needs > 0 then
    ui.label(tr("Needs: {1}", table.concat(offer.needs, ", ")), { text_size = 16, h = 44, color = parts.MUTED })
  end
  ui.space()
  ui.group({ layout = "row" }, function()
    local get = { id = "get", text_size = 19, grow = true }
    if not offer.installed and ui.button(tr("Install"), get) then launcher.install_mod(state.game, offer.name) end
    if offer.update and ui.button(tr("Update"), get) then launcher.update_mods(state.game, offer.name) end
    if offer.previous and ui.button(tr("Go back to {1}", offer.previous), { id = "revert", text_size = 19, grow = true }) then
      launcher.revert_mod(state.game, offer.name)
    end
    if offer.installed and ui.button(tr("Remove"), BUTTON) then launcher.remove_mod(state.game, offer.name) end
  end)
end

local function add_index()
  parts.page(tr("Add an index"), 820, function()
    ui.label(tr("An index is a folder of mods on the web. Its keeper gives you the address."), { text_size = 18, color = parts.MUTED })
    state.address = ui.text_field(tr("Address"), state.address or "", { max_length = 500, placeholder = "https://" })
  end, function()
    if ui.button(tr("Add"), { w = 150, text_size = 20 }) then
      launcher.add_index(state.game, state.address)
      table.remove(state.opened)
    end
  end)
end

local function browse()
  local found = launcher.offers(state.game, state.search or "", state.offer or "") or { numbers = {}, updates = 0, all = 0 }
  parts.page(tr("Browse: {1}", tr(launcher.card(state.game).title)), 1120, function()
    ui.group({ layout = "row", h = 480, gap = 24 }, function()
      ui.group({ w = 480, gap = 8 }, function()
        state.search = ui.text_field(tr("Search"), state.search or "", { max_length = 60, text_size = 19, focus = false })
        if #found.numbers == 0 then
          local why = found.all > 0 and tr("No mod matches.") or tr("No index offers a mod for this game.")
          ui.label(why, { text_size = 18, color = parts.MUTED })
        end
        ui.list(#found.numbers, { id = "offers", grow = true, row_height = 66 }, function(i) row(found.numbers[i]) end)
      end)
      ui.panel({ grow = true, gap = 8, color = parts.INSET }, function()
        if found.chosen then details(found.chosen) end
      end)
    end)
  end, function()
    if ui.button(tr("Add an index"), { w = 220, text_size = 20 }) then parts.open("add_index") end
    if found.updates > 0 and ui.button(tr("Update all ({1})", found.updates), { id = "Update all", w = 240, text_size = 20 }) then
      launcher.update_mods(state.game)
    end
  end)
end

return { browse = browse, add_index = add_index }
