-- The title, the tally, the prompt and the text of things.
local keepsakes = require("keepsakes")
local keys = require("lib.hud.keys")
local waypoint = require("lib.hud.waypoint")

local CREAM, GOLD, MUTED, INK = "#fff3dc", "#ffc857", "#d8c0a8", "#2c2030"
local TITLE_SECONDS, GLINT_METRES = 7, 22

define("theme", "default", {
  panel = "#2c2030e0", outline = "#ffc85760", button = "#54404c", accent = GOLD, on_accent = INK, text = CREAM, muted = MUTED,
  move_sound = "select.wav", accept_sound = "examine.wav",
})

state.seconds = 0

local function tally()
  local all, found = keepsakes.all()
  ui.panel({ anchor = "top_left", padding = 12, gap = 3 }, function()
    ui.label(tr("Keepsakes  {1} / {2}", found, #all), { text_size = 20, font = "bold", color = GOLD })
    for _, thing in ipairs(all) do
      if state.found[thing.id] then
        ui.label("●  " .. thing.name, { text_size = 17, font = "bold", color = GOLD })
      elseif thing.hint then
        ui.label("○  " .. thing.hint, { text_size = 17, color = MUTED })
      end
    end
  end)
end

---@return string
local function looks_with()
  local stick = input.icon("look_left", "look_right")
  return stick ~= "" and stick or input.device == "touch" and tr("a drag") or tr("the mouse")
end

local function title()
  local fade = math.min(1, TITLE_SECONDS - state.seconds)
  local text, back = ("%02x"):format(255 * fade), ("%02x"):format(216 * fade)
  ui.panel({ anchor = "top", w = 520, padding = 14, gap = 4, color = INK .. back, outline = INK .. back }, function()
    ui.label(tr("Maple Street"), { text_size = 48, font = "bold", color = CREAM .. text, align = "center" })
    ui.label(tr("August 2000. Find what you left behind."), { color = GOLD .. text, align = "center" })
    local hint = tr("{1} to run, {2} to look", input.icon("forward", "left", "back", "right"), looks_with())
    ui.label(hint, { text_size = 18, color = CREAM .. text, align = "center" })
  end)
end

local function prompt()
  local thing = defs.thing[state.chosen]
  ui.panel({ x = 640, y = 700, anchor = "bottom", layout = "row", align = "center", padding = 12, gap = 22 }, function()
    ui.label(thing.name, { font = "bold", color = GOLD })
    keys.show(thing.pick_up and tr("Pick up") or tr("Examine"), "interact")
    if #state.in_reach > 1 then keys.show(tr("Something else"), "next") end
  end)
end

local function reading()
  local thing = defs.thing[state.subject]
  local last = state.line >= #thing.lines
  local onward = not last and tr("Next") or thing.pick_up and tr("Keep it") or tr("Done")
  ui.panel({ x = 640, y = 690, anchor = "bottom", w = 760, padding = 22, gap = 8 }, function()
    ui.label(thing.name, { text_size = 24, font = "bold", color = GOLD })
    ui.label(thing.lines[math.min(state.line, #thing.lines)], { text_size = 22 })
    ui.group({ layout = "row", gap = 22 }, function()
      ui.space()
      keys.show(onward, "interact")
      keys.show(tr("Step back"), "ui_back")
    end)
  end)
end

-- Only the on-screen controls that would do something are shown.
local function hide_idle_controls()
  local examining = state.mode == "Interacting"
  if state.waving then input.hide_touch() end
  if examining then input.hide_touch("forward") end
  if not (examining or state.chosen) then input.hide_touch("interact") end
  if examining or #state.in_reach < 2 then input.hide_touch("next") end
end

on("ui", function(dt)
  hide_idle_controls()
  state.seconds = state.seconds + dt
  if state.mode == "Interacting" then
    reading()
  elseif not state.waving then
    tally()
    ui.group({ anchor = "bottom_left" }, keys.menu)
    if state.seconds < TITLE_SECONDS then title() end
    if defs.thing[state.chosen or ""] then prompt() end
  end
end)

on("draw", function()
  local thing = defs.thing[state.chosen or ""]
  if thing then
    local x, y = space.to_screen(thing.x, thing.y + 0.2, thing.z)
    if x and y then waypoint.on_screen(x, y) end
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
