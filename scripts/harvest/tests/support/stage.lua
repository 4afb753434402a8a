-- Sets scenes for the tests.
local stage = {}

-- The options of a test on an island where nothing grows.
stage.BARE = { set = { ["island.abundance"] = 0 } }

-- Stands the castaway in the middle of the island, facing right.
function stage.player()
  local player = state.player
  player.x, player.y, player.aim_x, player.aim_y, player.facing = 600, 460, 1, 0, "right"
  return player
end

function stage.plant(id, distance)
  local player = stage.player()
  return require("lib.harvest.resources").spawn(defs.resource[id], player.x + (distance or 18), player.y)
end

function stage.hold(item)
  inventory.take(state.player.hotbar, 1)
  state.player.chosen = 1
  if item then
    inventory.add(state.player.hotbar, item)
  end
end

-- Presses an action and waits for the clip that it starts.
function stage.act(action)
  play.press(action)
  play.wait(function() return not state.player.busy end)
end

function stage.use_up(resource, action)
  for _ = 1, 20 do
    if resource.depleted then
      return
    end
    stage.act(action)
  end
  error("the resource is still standing")
end

function stage.count(item)
  return inventory.count(state.player.bags, item)
end

-- Returns the slots in use, as in "1:wood*4 3:stone*1".
function stage.slots(container)
  local used = {}
  for slot = 1, inventory.size(container) do
    local stack = inventory.get(container, slot)
    used[#used + 1] = stack and ("%d:%s*%d"):format(slot, stack.item, stack.count) or nil
  end
  return table.concat(used, " ")
end

function stage.on_ground(item)
  return inventory.count(world.all("pile"), item)
end

-- Reloads the game with some Lua added to the end of main.lua.
function stage.extend(source)
  play.edit("extra.lua", source)
  play.edit("main.lua", asset.text("main.lua") .. '\nrequire("extra")')
end

function stage.face_chest()
  local player = stage.player()
  player.x, player.y = state.chest.x - 18, state.chest.y
end

return stage
