-- The slipway, the raft on it, and the launch that wins the game.
local SAILING_SECONDS = 4.5

-- "ashore", then "sailing", then "away".
state.phase = "ashore"
state.seconds = 0

local RAFT = { { item = "raft", count = 1 } }

define("interaction", "slipway", {
  prompt = function(_, actor)
    if inventory.has(actor.bags, RAFT) then
      return tr("Set down the raft")
    end
    return tr("Slipway: needs a raft"), true
  end,
  act = function(slipway, actor)
    if inventory.remove(actor.bags, RAFT) then
      slipway:set_tag("interactable", false)
      state.raft = world.spawn{
        x = slipway.x, y = slipway.y, sprite = "raft.png", origin_y = 0.75, layer = "things", tags = { "interactable" },
        interaction = "raft", body = { type = "kinematic", radius = 17, sensor = true, silent = true },
      }
      -- The raft stands on the slipway.
      emit("raft_placed", state.raft)
    end
  end,
})

define("interaction", "raft", {
  prompt = function() return tr("Launch the raft") end,
  act = function(raft, actor)
    state.phase = "sailing"
    actor.body, actor.vx, actor.vy, actor.clip, actor.shadow.hidden = nil, 0, 0, "wave", true
    actor:attach(raft, { x = -10, y = 3 })
    raft:tween({ vx = 9, vy = 26 }, 1.5, { ease = "in_out" })
    raft:tween({ vx = 0, vy = 0 }, 3, { ease = "in_out", delay = SAILING_SECONDS })
    raft:tween({ angle = 2.5 }, 1.1, { ease = "in_out", yoyo = true, loop = true })
    after(SAILING_SECONDS, "sailed_away")
    -- The raft is in the water, with the castaway aboard.
    emit("raft_launched", raft)
  end,
})

on("start", function()
  state.slipway = world.spawn{
    x = 604, y = 676, sprite = "slipway.png", layer = "ground", tags = { "interactable", "camp" }, interaction = "slipway",
    body = { type = "static", radius = 17, category = "obstacle", silent = true },
  }
end)

on("update", function(dt)
  if state.phase == "ashore" then
    state.seconds = state.seconds + dt
  end
end)

on("sailed_away", function()
  state.phase = "away"
  progress.best_seconds = math.min(progress.best_seconds or math.huge, state.seconds)
  game.report("won")
end)
