-- The HUD and the menus.
local flow = require("flow")
local keys = require("lib.hud.keys")

local INK, MUTED, GOLD = "#090a20", "#c4bef0", "#ffd666"

define("theme", "default", {
  panel = "#150f33f5", outline = "#7c6cf0", button = "#2a2060", accent = "#5ff0e0", on_accent = "#0b1a2a", muted = MUTED,
  move_sound = "select.wav", accept_sound = "paddle.wav",
})

local LEFT, RIGHT = { anchor = "top_left", w = 166, gap = 0 }, { anchor = "top_right", w = 166, gap = 0 }
local CAPTION = { text_size = 18, h = 30, color = MUTED, align = "center" }
local PLAIN = { text_size = 38, h = 56, font = "bold", align = "center" }
local BEST = { text_size = 38, h = 56, font = "bold", align = "center", color = GOLD }
local LIVES = { text_size = 38, h = 56, font = "bold", align = "center", color = "#ff6fa8" }

---@param name string
---@param value string|number
---@param style LabelOptions
local function figure(name, value, style)
  ui.label(name, CAPTION)
  ui.label(value, style)
end

local function hud()
  ui.group(LEFT, function()
    figure(tr("SCORE"), state.score, PLAIN)
    figure(tr("BEST"), progress.high_score, BEST)
  end)
  ui.group(RIGHT, function()
    figure(tr("LEVEL"), state.level .. " / " .. state.level_count, PLAIN)
    figure(tr("LIVES"), state.lives > 4 and "♥ " .. state.lives or state.lives == 0 and "–" or ("♥"):rep(state.lives), LIVES)
    for id, timer in pairs(state.active) do
      local def = defs.powerup[id]
      ui.group({ gap = 2, padding = 6, align = "center" }, function()
        if def then ui.image(def.sprite, { frame = def.frame, w = 56 }) end
        ui.label(def and def.name or id, { text_size = 18, align = "center" })
        ui.bar((timer:remaining() or 0) / tune.powerup.seconds, { w = 140, h = 8 })
      end)
    end
  end)
  ui.group({ anchor = "bottom_left" }, keys.menu)
  if state.resting then
    local hint = input.device == "touch" and tr("Tap to serve, and drag to move") or tr("Press {1} to serve", input.icon("serve"))
    local sky = rules.level_sky(state.level)
    ui.label(sky.name, {
      x = 640, y = 430, anchor = "center", w = 800, align = "center", text_size = 44, font = "bold", color = sky.color, outline = INK,
    })
    ui.label(hint, { x = 640, y = 480, anchor = "center", w = 800, align = "center", outline = INK })
  end
end

---@param title string
---@param color string
---@param line string
---@param buttons fun()
local function dialog(title, color, line, buttons)
  ui.panel({ x = 640, y = 400, anchor = "center", w = 460, padding = 28, gap = 12 }, function()
    ui.label(title, { text_size = 54, font = "bold", color = color, align = "center" })
    ui.label(line, { text_size = 20, color = MUTED, align = "center" })
    ui.space(4)
    buttons()
  end)
end

local function again_or_menu()
  if state.score > state.score_to_beat then
    ui.label(tr("A new best score!"), { text_size = 24, font = "bold", color = GOLD, align = "center" })
  end
  if ui.button(tr("Play again")) then flow.new_game() end
  if ui.button(tr("Menu")) then flow.to_menu() end
end

local screens = {}

function screens.MENU()
  ui.image("logo.png", { x = 640, y = 310, anchor = "center", w = 756 })
  ui.panel({ x = 640, y = 390, anchor = "top", w = 520, padding = 22, gap = 10 }, function()
    ui.label(tr("Clear every wall. Aim with the paddle: its ends send the ball wide."), { text_size = 20, align = "center" })
    ui.label(tr("Best score: {1}", progress.high_score), { text_size = 20, color = GOLD, align = "center" })
    if ui.button(tr("Start")) then flow.new_game() end
    if ui.button(tr("Quit")) then game.quit() end
  end)
end

function screens.LEVEL_CLEAR()
  dialog(tr("Level clear!"), GOLD, tr("Score: {1}", state.score), function()
    if ui.button(tr("Next level")) then flow.start_level(state.level + 1) end
  end)
end

function screens.GAME_OVER()
  dialog(tr("Game over"), "#ff6fa8", tr("Score: {1}", state.score), again_or_menu)
end

function screens.VICTORY()
  dialog(tr("You win!"), GOLD, tr("Every wall is down. Score: {1}", state.score), again_or_menu)
end

on("ui", function()
  if screens[state.phase] then
    screens[state.phase]()
  end
  if state.phase ~= "MENU" then
    hud()
  end
end)
