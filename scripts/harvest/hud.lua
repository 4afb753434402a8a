-- The objective and its arrow, the prompt, the controls and the closing screen.
local colors = require("look")
local dialog = require("lib.hud.dialog")
local interaction = require("lib.harvest.interaction")
local keys = require("lib.hud.keys")
local resources = require("lib.harvest.resources")
local screen = require("lib.harvest.screen")
local slots = require("lib.harvest.slots")
local waypoint = require("lib.hud.waypoint")
require("objective")

local LEARNING_SECONDS = 15

-- The objective is worked out again only when something that it depends on has changed.
local function refresh_objective()
  state.objective = state.player and rules.objective(state.player)
end

for _, event in ipairs({ "start", "reload", "harvest_roster_changed", "inventory_changed", "raft_placed" }) do
  on(event, refresh_objective)
end

wrap("harvest_screen_help", function()
  if input.device == "touch" then
    return tr("Drag, or tap and place     Tap twice: send across     Drag outside: drop")
  end
  local press = input.icon(input.device == "mouse" and "ui_click" or "ui_accept")
  return tr("{1} Select and place     {1} twice: send across     {2} Split     {3} Drop     {4} Close",
    press, input.icon("split"), input.icon("drop"), input.icon("ui_back"))
end, -100)

local function objective()
  local goal = state.objective
  ui.panel({ anchor = "top_left", padding = 16, gap = 2, w = 400 }, function()
    ui.group({ layout = "row", align = "center" }, function()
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
    if goal.cost then
      slots.cost(state.player, goal.cost)
    end
  end)
end

local function controls()
  ui.group({ anchor = "bottom_left", gap = 4, align = "start" }, function()
    if state.seconds < LEARNING_SECONDS then
      keys.show(tr("Move"), "up", "left", "down", "right")
    end
    keys.show(tr("Swing"), "swing")
    keys.show(tr("Backpack"), "inventory")
    keys.menu()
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
  -- The prompt goes below both the thing and the player. It has no background, which would catch the clicks that swing the tool.
  local x, y = camera.to_screen(thing.x, math.max(thing.y + 10, player.y + 4))
  ui.group({ x = x, y = y, anchor = "top", gap = 4, align = "center" }, function()
    if thing.hp and thing.hp < thing.def.hp then
      ui.bar(thing.hp / thing.def.hp, { w = 72, h = 12 })
    end
    if unable then
      ui.label(text, { text_size = 18, font = "bold", outline = colors.outline, color = colors.lacking })
    else
      keys.show(text, "interact")
    end
  end)
end

---@param seconds number
---@return string
local function clock(seconds)
  return ("%d:%02d"):format(seconds / 60, seconds % 60)
end

local function farewell()
  local times = tr("Time ashore: {1}. Best: {2}", clock(state.seconds), clock(progress.best_seconds or state.seconds))
  dialog({ x = 1010, y = 360, anchor = "center", w = 440 }, tr("Homeward bound!"), { times }, { { tr("Play again"), game.restart } })
end

on("ui", function()
  if state.phase ~= "ashore" then input.hide_touch() end
  if state.phase == "away" then
    farewell()
  elseif state.phase == "ashore" then
    screen.update(state.player)
    if not screen.is_open() then
      objective()
      if input.device ~= "touch" then controls() end
      prompt(state.player)
    end
  end
end)

on("draw", function()
  local goal = state.phase == "ashore" and not (screen.is_open() or world.first("banner")) and state.objective
  local place = goal and (goal.place or goal.resource and resources.nearest(state.player, goal.resource))
  if place and place ~= rules.interaction_target(state.player) then
    waypoint.over(place, place.height or 18)
  end
end)
