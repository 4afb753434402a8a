-- The phases of a game, with its score and lives: MENU, PLAYING, LEVEL_CLEAR, GAME_OVER and VICTORY.
local levels = require("levels")

local flow = {}

state.phase = "MENU"
state.level = 1
state.score = 0
state.lives = 0
state.score_to_beat = 0
progress.high_score = 0

---@param phase string
local function enter(phase)
  state.phase = phase
  -- The game has moved to another phase.
  emit("phase_entered", phase)
end

local function end_round()
  -- The last ball is lost or the level is clear: balls and power-ups are removed.
  emit("round_ended")
end

local function start_round()
  -- A new ball rests on the paddle.
  emit("round_started")
end

---@param number integer
function flow.start_level(number)
  state.level = number
  levels.build(number)
  end_round()
  -- A level is about to be played: its number.
  emit("level_started", number)
  start_round()
  enter("PLAYING")
end

function flow.new_game()
  state.score, state.lives, state.score_to_beat = 0, math.floor(tune.lives), progress.high_score
  flow.start_level(1)
end

function flow.to_menu()
  state.level = 1
  levels.build(1)
  enter("MENU")
end

on("start", flow.to_menu)

on("brick_broken", function(_, points)
  state.score = state.score + points
  progress.high_score = math.max(progress.high_score, state.score)
  if state.phase ~= "PLAYING" or world.count("breakable") > 0 then
    return
  end
  end_round()
  if state.level < state.level_count then
    enter("LEVEL_CLEAR")
  else
    enter("VICTORY")
    game.report("won")
  end
end)

on("ball_out", function(_, last)
  if not last or state.phase ~= "PLAYING" then
    return
  end
  state.lives = state.lives - 1
  end_round()
  -- The last ball has gone out.
  emit("life_lost")
  if state.lives > 0 then
    start_round()
  else
    enter("GAME_OVER")
    game.report("lost")
  end
end)

return flow
