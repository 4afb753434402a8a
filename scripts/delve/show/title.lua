-- The title, with Continue, and the form for a new run's names and seed.
local run = require("run")
local style = require("show.style")

local MENU_X, ROW = 112, 20

define("particles", "pit", {
  extends = "embers", w = 330, h = 10, rate = 22, speed = { 14, 50 }, lifetime = { 2, 6 }, size = { 1, 2 }, direction = -95,
})

on("start", function()
  local tags = { "title" }
  world.spawn { sprite = "title.png", origin_x = 0, origin_y = 0, layer = "terrain", tags = tags }
  world.spawn { x = 212, y = 211, clip = "hero1.idle", layer = "actors", tags = tags }
  world.spawn { x = 340, y = 275, emitter = "pit", tags = tags }
  for _, glow in ipairs { { 207, 208, 18, "#ffb04038" }, { 368, 226, 60, "#ff702040" } } do
    local halo = world.spawn {
      x = glow[1], y = glow[2], shape = "circle", radius = glow[3], blur = glow[3] * 1.6,
      color = glow[4], additive = true, layer = "glow", tags = tags,
    }
    halo:tween({ alpha = 0.4 }, 1.4, { yoyo = true, loop = true, ease = "in_out" })
  end
  world.spawn { x = MENU_X, y = 40, sprite = "logo.png", layer = "labels", tags = tags }
  world.spawn { x = MENU_X, y = 74, text = tr("Take back the Ember"), text_size = 12, color = "#d49a5b", layer = "labels", tags = tags }
end)

on("run_began", function() world.clear("title") end)

---@param label string
---@param key "name"|"partner"|"seed"
---@param length integer
---@param placeholder string
local function field(label, key, length, placeholder)
  local form = state.show.form
  form[key] = ui.text_field(label, form[key], { id = key, max_length = length, placeholder = placeholder, h = ROW })
end

---@param players integer
local function begin(players)
  local form = state.show.form
  -- There is only one save, so the first press asks.
  if run.saved() and not form.warned then
    form.warned = true
    return
  end
  run.begin { name = form.name, partner = form.partner, seed = form.seed, players = players }
end

local function choices()
  local saved = run.saved()
  if saved and ui.button(tr("Continue: {1}", saved.label), { id = "continue", focus = true, h = ROW }) then run.continue() end
  field(tr("Name"), "name", 10, "Wick")
  field(tr("Partner"), "partner", 10, "Tallow")
  field(tr("Seed"), "seed", 14, tr("any"))
  ui.group({ layout = "row", gap = 2 }, function()
    if ui.button(tr("Go alone"), { id = "begin", grow = true, focus = not saved or nil, h = ROW }) then begin(1) end
    if ui.button(tr("Two players"), { id = "begin_pair", h = ROW }) then begin(2) end
  end)
end

on("ui", function()
  if state.phase ~= "title" then return end
  ui.group({ anchor = "top", x = MENU_X, y = 92, w = 176, gap = 2 }, choices)
  if state.show.form.warned then ui.label(tr("Press again to give up the saved run."), { x = 10, y = 218, color = "bad", outline = style.INK }) end
end)

on("draw", function()
  if state.phase ~= "title" then return end
  if progress.wins > 0 then
    style.write(tr("Victories: {1}. Fastest: {2}", progress.wins, style.clock(progress.best_seconds)), 10, 243, style.GOLD, 0)
  elseif progress.runs > 0 then
    style.write(tr("Runs: {1}. Deepest floor: {2}", progress.runs, progress.deepest), 10, 243, style.MUTED, 0)
  end
  if input.device ~= "touch" then style.write(tr("{1} Menu", input.icon("ui_menu")), 10, 258, style.MUTED, 0) end
end)
