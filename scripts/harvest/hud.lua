-- The objective, the prompt, the controls and the closing screen.
local colors = require("look")
local interaction = require("lib.harvest.interaction")
local screen = require("lib.harvest.screen")
local slots = require("lib.harvest.slots")
require("objective")

-- The objective is worked out again only when something that it depends on has changed.
local function refresh_objective()
  state.objective = state.player and rules.objective(state.player)
end

for _, event in ipairs({ "start", "reload", "harvest_roster_changed", "inventory_changed", "raft_placed" }) do
  on(event, refresh_objective)
end

wrap("harvest_screen_help", function()
  if input.device == "gamepad" then
    return tr("A: select and place     A twice: send across     X: split     LT: drop     B: close")
  end
  return tr("Drag, or click and place     Double click: send across     Right click or X: split     Q: drop")
end, -100)

---@param key string
---@param button string
local function keycap(key, button)
  ui.group({ color = "#fff8e8", padding = 3, layout = "row", gap = 0 }, function()
    ui.space(5)
    ui.label(input.device == "gamepad" and button or key, { text_size = 15, font = "bold", color = colors.outline })
    ui.space(5)
  end)
end

local function objective()
  local goal = state.objective
  ui.panel({ anchor = "top_left", layout = "row", align = "center", padding = 10, w = 370 }, function()
    if goal.icon then
      slots.icon(goal.icon, 48)
    end
    ui.group({ gap = 0, grow = true }, function()
      ui.label(goal.text, { text_size = 21, font = "bold" })
      if goal.note then
        ui.label(goal.note, { text_size = 16, color = colors.muted })
      end
    end)
  end)
end

local function controls()
  ui.group({ anchor = "bottom_left", gap = 4, align = "start" }, function()
    for _, line in ipairs({ { tr("Space"), "X", tr("Swing") }, { "Tab", "Y", tr("Backpack") } }) do
      ui.group({ layout = "row", align = "center", gap = 8 }, function()
        keycap(line[1], line[2])
        ui.label(line[3], { text_size = 17, font = "bold", outline = colors.outline })
      end)
    end
  end)
end

---@param player Entity
local function prompt(player)
  local thing = rules.interaction_target(player)
  if not thing then
    return
  end
  local text, unable = interaction.prompt(thing, player)
  if not text then
    return
  end
  -- Clear of both of them, and with no background, which would keep clicks from the swing.
  local x, y = camera.to_screen(thing.x, math.max(thing.y + 10, player.y + 4))
  ui.group({ x = x, y = y, anchor = "top", gap = 4, align = "center" }, function()
    if thing.hp and thing.hp < thing.def.hp then
      ui.bar(thing.hp / thing.def.hp, { w = 70, h = 8 })
    end
    ui.group({ layout = "row", align = "center", gap = 7 }, function()
      if not unable then
        keycap("E", "A")
      end
      ui.label(text, { text_size = 19, font = "bold", outline = colors.outline, color = unable and colors.lacking or nil })
    end)
  end)
end

---@param seconds number
---@return string
local function clock(seconds)
  return ("%d:%02d"):format(seconds / 60, seconds % 60)
end

local function farewell()
  ui.panel({ x = 1020, y = 360, anchor = "center", w = 400, padding = 28, gap = 12 }, function()
    ui.label(tr("Homeward bound!"), { text_size = 38, font = "bold", color = colors.chosen, align = "center" })
    local best = progress.best_seconds or state.seconds
    ui.label(tr("Time ashore: {1}. Best: {2}", clock(state.seconds), clock(best)), { text_size = 19, align = "center" })
    if ui.button(tr("Play again")) then game.restart() end
    if ui.button(tr("Quit")) then game.quit() end
  end)
end

on("ui", function()
  if state.phase == "away" then
    farewell()
  elseif state.phase == "ashore" then
    screen.update(state.player)
    objective()
    if not screen.is_open() then
      controls()
      prompt(state.player)
    end
  end
end)
