-- The menu, and the screens that end a battle.
local board = require("board")
local flow = require("flow")

local MUTED, GOLD = "#b3abcf", "#ffd166"
local STAR, NO_STAR = 3, 4

---@param count integer
---@param size number
local function stars(count, size)
  for i = 1, 3 do
    ui.image("icons", { frame = i <= count and STAR or NO_STAR, w = size })
  end
end

---@param title string
---@param color string
---@param line string
---@param body fun()
local function dialog(title, color, line, body)
  ui.panel({ anchor = "center", w = 560, padding = 28, gap = 12 }, function()
    ui.label(title, { text_size = 54, font = "bold", color = color, align = "center" })
    ui.label(line, { text_size = 19, color = MUTED, align = "center" })
    body()
  end)
end

---@param map table
local function map_button(map)
  local chosen, focused = ui.cell({ id = map.id, layout = "row", align = "center", padding = 14, gap = 4 }, function()
    ui.label(map.name, { text_size = 24, font = "bold" })
    ui.space()
    stars(progress.stars[map.id] or 0, 28)
  end)
  if chosen then
    flow.start(map)
  elseif focused and state.map ~= map and state.phase == "MENU" then
    flow.show(map)
  end
end

local function again_or_menu()
  if ui.button(tr("Play again")) then flow.start(state.map) end
  if ui.button(tr("Menu")) then flow.to_menu() end
end

local screens = {}

function screens.MENU()
  ui.panel({ x = 48, y = 360, anchor = "left", w = 500, padding = 20, gap = 10 }, function()
    ui.image("cover.png", { w = 460 })
    ui.label(tr("Hold the Road"), { text_size = 50, font = "bold", color = GOLD, align = "center" })
    ui.label(tr("Let nothing reach the keep."), { text_size = 20, color = MUTED, align = "center" })
    for _, map in ipairs(board.maps()) do
      map_button(map)
    end
    if ui.button(tr("Quit")) then game.quit() end
  end)
end

function screens.VICTORY()
  local next_map = flow.next_map()
  dialog(tr("Victory!"), GOLD, next_map and tr("The keep stands.") or tr("Every road is safe."), function()
    ui.group({ layout = "row", gap = 2 }, function()
      ui.space()
      stars(rules.stars(), 64)
      ui.space()
    end)
    if rules.stars() < 3 then
      local why = state.cheated and tr("The debug keys earn no stars.") or tr("Let no enemy through for three stars.")
      ui.label(why, { text_size = 19, color = MUTED, align = "center" })
    end
    if next_map and ui.button(tr("Next map")) then flow.start(next_map) end
    again_or_menu()
  end)
end

function screens.DEFEAT()
  dialog(tr("Defeat"), "#ff7b7b", tr("The keep fell in wave {1} of {2}.", state.wave, #state.map.waves), again_or_menu)
end

on("ui", function()
  if screens[state.phase] then
    screens[state.phase]()
  end
end)

-- With no bar to show, the field fills the screen, and the keep stays in view.
on("phase_entered", function(phase)
  camera.zoom = phase == "BATTLE" and 1 or 720 / 640
  camera.x, camera.y = 1280 - 640 / camera.zoom, 360 / camera.zoom
end)
