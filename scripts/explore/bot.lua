-- Runs to the nearest keepsake that is left, along a network of paths, steering with the camera as a player does.
local compass = require("compass")

-- Each stop is x, z and the stop that it is reached from.
local STOPS = {
  home = { -18, -7.2 }, bench = { -21, -7, "home" }, gate = { -18, -3, "home" }, west = { -6, 0, "gate" }, middle = { 1, 1, "west" },
  east = { 13.45, -2, "middle" }, shop = { 22, -4.6, "east" }, alley = { 13.45, -6, "east" }, alley_end = { 13.45, -17.2, "alley" },
  yard = { 16, -19.4, "alley_end" }, park = { 1, 9, "middle" }, terrace = { 1, 17, "park" }, pond = { 11.2, 9.8, "park" },
}
local ARRIVED, READING_TICKS = 0.6, 45

state.at = "home"
state.route = {}
state.waited = 0

---@param x number
---@param z number
---@param to_x number
---@param to_z number
---@return number
local function apart(x, z, to_x, to_z)
  return math.sqrt((to_x - x) ^ 2 + (to_z - z) ^ 2)
end

---@param stop string
---@return string[] stops from home to it
local function way_to(stop)
  local way = STOPS[stop][3] and way_to(STOPS[stop][3]) or {}
  way[#way + 1] = stop
  return way
end

---@param thing table
---@return string[] stops from here to the one nearest the thing
local function route_to(thing)
  local goal, least = "home", math.huge
  for name, stop in pairs(STOPS) do
    local away = apart(stop[1], stop[2], thing.x, thing.z)
    if away < least then
      goal, least = name, away
    end
  end
  local back, out, route, fork = way_to(state.at), way_to(goal), {}, 1
  while back[fork + 1] and back[fork + 1] == out[fork + 1] do
    fork = fork + 1
  end
  for i = #back, fork + 1, -1 do route[#route + 1] = back[i] end
  for i = fork, #out do route[#route + 1] = out[i] end
  return route
end

local function choose()
  state.goal = nil
  for id, thing in pairs(defs.thing) do
    local route = thing.keepsake and not game.state.found[id] and route_to(thing)
    if route and (not state.goal or #route < #state.route) then
      state.goal, state.route = id, route
    end
  end
end

-- The camera takes time to turn, so the movement keys correct for the rest of the angle.
---@param yaw number
local function run(yaw)
  local off = compass.arc(yaw - orbit.yaw)
  local across, down = compass.step(off, 1)
  bot.hold("look_right", off / 25)
  bot.hold("look_left", -off / 25)
  bot.hold("right", across)
  bot.hold("left", -across)
  bot.hold("back", down)
  bot.hold("forward", -down)
end

---@param action string
---@param ticks integer
local function press_after(action, ticks)
  state.waited = state.waited + 1
  if state.waited > ticks and bot.press(action) then
    state.waited = 0
  end
end

on("update", function()
  local seen = game.state
  if not seen.player or seen.farewell then
    return
  elseif seen.mode == "Interacting" then
    return press_after("interact", READING_TICKS)
  elseif not defs.thing[state.goal or ""] or seen.found[state.goal] then
    return choose()
  end
  local x, _, z = space.position(seen.player)
  local thing, stop = defs.thing[state.goal], STOPS[state.route[1] or ""]
  if stop then
    run(compass.yaw(stop[1] - x, stop[2] - z))
    if apart(x, z, stop[1], stop[2]) < ARRIVED then
      state.at = table.remove(state.route, 1)
    end
    return
  end
  for _, id in ipairs(seen.in_reach) do
    if id == state.goal then
      return press_after(seen.chosen == id and "interact" or "next", 15)
    end
  end
  run(compass.yaw(thing.x - x, thing.z - z))
end)
