-- The launcher, which is also every game's pause menu. It is an ordinary game, except for the `launcher` module.
local browse = require("browse")
local dialogs = require("dialogs")

local screens = {
  home = require("home"), start = require("start"), pause = require("pause"), saves = require("saves"),
  mods = require("mods"), options = require("options"), controls = require("controls"),
  browse = browse.browse, add_index = browse.add_index,
}

define("theme", "default", { panel = "#161b2e", muted = "#aab3da", move_sound = "move.wav", accept_sound = "accept.wav" })

---@type string[] the screens opened over the first one
state.opened = {}

on("ui", function()
  local games = launcher.games()
  if launcher.playing ~= state.playing then
    state.playing, state.opened = launcher.playing, {}
  end
  state.game = launcher.playing or state.game or games[1]

  local starting = launcher.prompt == "start"
  local screen = state.opened[#state.opened] or starting and "start" or launcher.playing and "pause" or "home"
  if dialogs() then
    screen = "dialog"
  else
    screens[screen]()
  end
  if screen ~= state.screen then
    state.screen = screen
    ui.focus("") -- screens share labels, so the focus would otherwise stay on a button of the same name
  end
  if launcher.playing and not starting and input.pressed("resume") then
    state.opened, state.question = {}, nil
    launcher.resume()
  end
end)

on("draw", function()
  if not launcher.playing then
    draw.rect(0, 0, game.width, game.height, { color = "#0b0e1d", gradient = "#171b38" })
    draw.circle(1130, 60, 240, { color = "#4a4fd830", blur = 260 })
  end
end)
