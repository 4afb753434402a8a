-- Follows the objective line: walks to the nearest source, harvests it, crafts with the mouse, and launches the raft.
local resources = require("lib.harvest.resources")
local tools = require("lib.harvest.tools")
local walking = require("lib.walking")

state.rest = 0

---@param player Entity
---@param tool_type string
local function choose(player, tool_type)
  for slot = 1, inventory.size(player.hotbar) do
    local stack = inventory.get(player.hotbar, slot)
    if stack and not stack.missing and defs.item[stack.item].tool_type == tool_type then
      bot.press("hotbar_" .. slot)
    end
  end
end

---@param player Entity
---@param objective table
local function work(player, objective)
  if not state.goal or state.goal.def ~= objective.resource or state.goal.depleted then
    state.goal = objective.resource and resources.nearest(player, objective.resource)
  end
  local goal = objective.place or state.goal
  if not goal or player.busy then
    return
  end
  local needs_tool = goal.tool_type and goal.tool_type ~= "hand"
  if needs_tool and tools.held(player).tool_type ~= goal.tool_type then
    choose(player, goal.tool_type)
  elseif rules.interaction_target(player) == goal then
    bot.press(needs_tool and "swing" or "interact")
    state.rest = objective.place and 40 or 0
  else
    walking.approach(bot.hold, player, goal)
  end
end

on("update", function()
  local seen = game.state
  -- It rests between the steps on screens, for anyone watching.
  state.rest = math.max(0, state.rest - 1)
  if state.rest > 0 or seen.phase ~= "ashore" or not seen.objective then
    return
  elseif state.goal and not state.goal:alive() then
    state.goal = nil
  end
  local recipe, open = seen.objective.recipe, seen.harvest_screen ~= nil
  if (recipe ~= nil) ~= open then
    state.rest = bot.press("inventory") and 35 or 0
  elseif recipe then
    state.rest = (bot.click("craft:" .. recipe.id) or bot.click("more_recipes")) and 35 or 0
  else
    work(seen.player, seen.objective)
  end
end)
