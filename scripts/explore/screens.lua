-- The title, the tally, prompts, the text of things and the closing panel.
local keepsakes = require("keepsakes")

local CREAM, GOLD, MUTED, INK = "#fff3dc", "#ffc857", "#d8c0a8", "#2c2030"
local TITLE_SECONDS, GLINT_METRES = 5, 22

define("theme", "default", {
  panel = "#2c2030e0", outline = "#ffc85760", button = "#54404c", accent = GOLD, on_accent = INK, text = CREAM, muted = MUTED,
  move_sound = "select.wav", accept_sound = "examine.wav",
})

state.seconds = 0

---@param keyboard string
---@param gamepad string
---@return string
local function key(keyboard, gamepad)
  return input.device == "gamepad" and gamepad or keyboard
end

local function tally()
  local all, found = keepsakes.all()
  ui.panel({ anchor = "top_left", padding = 12, gap = 3 }, function()
    ui.label(tr("Keepsakes  {1} / {2}", found, #all), { text_size = 20, font = "bold", color = GOLD })
    for _, thing in ipairs(all) do
      if state.found[thing.id] then
        ui.label(thing.name, { text_size = 16 })
      end
    end
  end)
end

local function title()
  local fade = math.min(1, TITLE_SECONDS - state.seconds)
  local text, back = ("%02x"):format(255 * fade), ("%02x"):format(216 * fade)
  ui.panel({ anchor = "top", w = 520, padding = 14, gap = 4, color = INK .. back, outline = INK .. back }, function()
    ui.label(tr("Maple Street"), { text_size = 48, font = "bold", color = CREAM .. text, align = "center" })
    ui.label(tr("August 2000. Find what you left behind."), { color = GOLD .. text, align = "center" })
    local hint = key(tr("WASD to run, the mouse to look"), tr("Left stick to run, right stick to look"))
    ui.label(hint, { text_size = 16, color = MUTED .. text, align = "center" })
  end)
end

-- The chosen thing's prompt stays on screen even when the thing itself is behind the camera.
local function prompts()
  for _, id in ipairs(state.in_reach) do
    local thing = defs.thing[id]
    local x, y = space.to_screen(thing.x, thing.y + 0.3, thing.z)
    if id == state.chosen then
      x, y = math.max(170, math.min(1110, x or 640)), math.max(120, math.min(680, y or 680))
      ui.panel({ x = x, y = y, anchor = "bottom", padding = 10, gap = 2 }, function()
        local verb = thing.pick_up and tr("Pick up") or tr("Examine")
        ui.label(thing.name, { text_size = 20, font = "bold", align = "center" })
        ui.label(key("E", "A") .. "  ·  " .. verb, { text_size = 16, color = GOLD, align = "center" })
        if #state.in_reach > 1 then
          ui.label(key("Tab", "RB") .. "  ·  " .. tr("Something else"), { text_size = 14, color = MUTED, align = "center" })
        end
      end)
    elseif x and y then
      ui.label(thing.name, { x = x, y = y - 14, anchor = "center", text_size = 16, outline = INK })
    end
  end
end

local function reading()
  local thing = defs.thing[state.subject]
  local last = state.line >= #thing.lines
  local onward = not last and tr("Next") or thing.pick_up and tr("Keep it") or tr("Done")
  ui.panel({ x = 640, y = 690, anchor = "bottom", w = 760, padding = 22, gap = 8 }, function()
    ui.label(thing.name, { text_size = 24, font = "bold", color = GOLD })
    ui.label(thing.lines[math.min(state.line, #thing.lines)], { text_size = 22 })
    ui.label(key("E", "A") .. "  ·  " .. onward .. "        " .. key("Esc", "B") .. "  ·  " .. tr("Step back"), {
      text_size = 15, color = MUTED, align = "end",
    })
  end)
end

local function closing()
  ui.panel({ anchor = "center", w = 540, padding = 30, gap = 14, modal = true }, function()
    ui.label(tr("Ready to go"), { text_size = 46, font = "bold", color = GOLD, align = "center" })
    ui.label(tr("You found every keepsake. Wherever the van goes tomorrow, Maple Street is coming too."), { text_size = 20, align = "center" })
    if ui.button(tr("Stay a little longer")) then state.celebrating = nil end
    if ui.button(tr("Play again")) then game.restart() end
  end)
end

on("ui", function(dt)
  state.seconds = state.seconds + dt
  tally()
  if state.celebrating then
    closing()
  elseif state.mode == "Interacting" then
    reading()
  else
    if state.seconds < TITLE_SECONDS then title() end
    prompts()
  end
end)

-- A glint hangs over each keepsake that is in plain sight and not yet found.
on("draw", function()
  local eye_x, eye_y, eye_z = orbit.view()
  for _, thing in ipairs((keepsakes.all())) do
    local height = thing.y + 0.5 + 0.05 * math.sin(state.seconds * 2.5)
    local x, y, depth = space.to_screen(thing.x, height, thing.z)
    local wanted = not state.found[thing.id] and thing.id ~= state.chosen and thing.id ~= state.subject
    if wanted and x and y and depth < GLINT_METRES and not space.ray(eye_x, eye_y, eye_z, thing.x, height, thing.z) then
      draw.sprite("glint.png", x, y, {
        screen = true, color = "#ffe9a0", scale = (0.35 + 1.6 / (depth + 2)) * (1 + 0.15 * math.sin(state.seconds * 5)),
        alpha = math.min(1, (GLINT_METRES - depth) / 4),
      })
    end
  end
end)
