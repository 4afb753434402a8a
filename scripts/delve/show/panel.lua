-- The parts that the pack, the shop and the shrine are made of.
local menu = require("menu")
local style = require("show.style")

local REFUSAL_TICKS = 100

local panel = {}

---@param def { icon?: string, sprite?: string }
---@param size? number
function panel.icon(def, size)
  local sprite, frame = style.icon(def)
  ui.image(sprite, { frame = frame, w = size or 16, h = size or 16 })
end

---@param sign integer
---@param text string|number
---@param color? string
function panel.figure(sign, text, color)
  ui.group({ layout = "row", gap = 2, align = "center" }, function()
    ui.image("signs", { frame = sign })
    ui.label(text, { color = color })
  end)
end

---Shows a panel with a heading, the gold, and a way out. It closes the menu when the player goes back.
---@param heading string
---@param w number
---@param body fun()
function panel.window(heading, w, body)
  local closed = ui.back()
  ui.panel({ anchor = "center", w = w, modal = true, padding = 9, gap = 5 }, function()
    ui.group({ layout = "row", align = "center", gap = 8 }, function()
      ui.label(heading, { color = "accent", grow = true })
      panel.figure(style.COIN, state.gold, "accent")
      closed = ui.button(tr("Close"), { id = "close", h = 18 }) or closed
    end)
    body()
  end)
  if closed then menu.close() end
end

---Shows one line of a list of items.
---@param id string
---@param item ItemDef
---@param first boolean Whether it has the focus when the panel opens
---@param note fun() Declares what stands at its right
---@return boolean activated, boolean focused
function panel.row(id, item, first, note)
  local options = { id = id, layout = "row", align = "center", padding = 2, gap = 4, grow = true, focus = first or nil }
  options.focus_skin = style.CHOSEN
  return ui.cell(options, function()
    panel.icon(item)
    ui.label(item.name, { grow = true })
    note()
    ui.space(0)
  end)
end

---@param label string
---@param value number
---@param held? number The same figure for the weapon in hand
local function compare(label, value, held)
  local color = held and (value > held and "good" or value < held and "bad") or "text"
  ui.group({ layout = "row" }, function()
    ui.label(label, { color = "muted", grow = true })
    ui.label(("%g"):format(math.floor(value * 10 + 0.5) / 10), { color = color })
  end)
end

---Shows all about an item, beside a list. A weapon is compared with the one in hand.
---@param hero Hero
---@param item? ItemDef
---@param actions fun() Declares the buttons under it
function panel.details(hero, item, actions)
  ui.panel({ grow = true, skin = style.WELL, padding = 6, gap = 1 }, function()
    if not item then return end
    ui.group({ layout = "row", align = "center", gap = 5 }, function()
      panel.icon(item, 32)
      ui.label(item.name, { color = "accent" })
    end)
    ui.label(item.about, { h = 30, reveal = 1 })
    if item.kind == "weapon" then
      local weapon, held = item --[[@as Weapon]], defs.item[hero.worn.weapon] or item
      compare(tr("Damage"), weapon.damage, held.damage)
      compare(tr("Blows a second"), 1 / weapon.cooldown, 1 / held.cooldown)
      compare(tr("Reach"), weapon.reach, held.reach)
    end
    ui.space()
    local refusal = state.show.refusal
    if refusal and game.tick - refusal.tick < REFUSAL_TICKS then ui.label(refusal.text, { color = "bad", align = "center" }) end
    actions()
  end)
end

---Shows the row that the player is on, and returns whether they chose it. A finger cannot hover, so its first tap only shows.
---@param number integer
---@param activated boolean
---@param focused boolean
---@return boolean confirmed
function panel.pick(number, activated, focused)
  local shown = state.menu.shown
  if activated or focused and input.device ~= "touch" then state.menu.shown = number end
  return activated and (input.device ~= "touch" or shown == number)
end

return panel
