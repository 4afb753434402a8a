-- The farewell. `state.farewell` counts its seconds, while the camera rises over the street and the character waves from the door.
local dialog = require("lib.hud.dialog")
local player = require("player")

local CUT_SECONDS, PANEL_SECONDS, RISE_SECONDS = 1.2, 3.5, 7
-- The shot moves from the first of each pair to the second.
local CRANE = { x = { -18.6, -21.5 }, y = { 1.4, 3.6 }, z = { -4.6, 1.5 }, look_x = { -18, -12.5 }, look_y = { 1.2, 2.4 }, look_z = { -8.2, -9 } }

on("all_found", function()
  state.farewell = 0
  game.report("won")
end)

on("update", function(dt)
  if not state.farewell then return end
  local before, home = state.farewell, defs.place.start
  state.farewell = before + dt
  if state.farewell < CUT_SECONDS then return end
  if before < CUT_SECONDS then
    player.place(home.x, home.y, home.z, home.yaw)
    orbit.snap(home.camera_yaw)
    fx.flash("#fff3dc", 0.9)
    state.waving = true
  end
  local shot, risen = {}, (1 - math.cos(math.pi * math.min(1, (state.farewell - CUT_SECONDS) / RISE_SECONDS))) / 2
  for key, ends in pairs(CRANE) do
    shot[key] = ends[1] + (ends[2] - ends[1]) * risen
  end
  orbit.lock(shot, 0)
end)

local function stay()
  state.farewell, state.waving = nil, nil
  orbit.release(1)
end

on("ui", function()
  if (state.farewell or 0) > PANEL_SECONDS then
    local lines = { tr("You found every keepsake. Wherever the van goes tomorrow, Maple Street is coming too.") }
    local buttons = { { tr("Stay a little longer"), stay }, { tr("Play again"), game.restart } }
    dialog({ x = 1250, y = 690, anchor = "bottom_right", w = 440 }, tr("Ready to go"), lines, buttons)
  end
end)
