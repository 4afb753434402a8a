-- Behaviour of several steps, such as a boss's pattern or a cutscene. A run is plain data on a timer, so it survives reloads and saves.
--
--   define("sequence", "slam", { loop = true, steps = { function(boss) boss:play("wind_up") end, 0.6, strike, 2 } })
--   boss.pattern = sequence.start("slam", boss)
--
-- A step is a number (seconds to wait), a string (a label) or a function(subject, run). A function may return
-- seconds to wait, a label to go to, sequence.HOLD or sequence.STOP.
local sequence = {
  HOLD = "(hold)", -- wait for sequence.resume
  STOP = "(stop)", -- end here
}

local MOST_STEPS = 1000
local RETRY_SECONDS = 1

---@class SequenceRun
---@field id string
---@field subject? Entity
---@field data table for the steps' own use
---@field label? string the last label passed. The place is counted from it, so that edits above it do not shift the run.
---@field offset integer the steps taken since that label
---@field turn integer counts interruptions, to tell a stale timer's event from the awaited one
---@field timer? Timer
---@field done? boolean

validate("sequence", function(def)
  if type(def.steps) ~= "table" or #def.steps == 0 then
    return "steps must be a list of numbers, labels and functions", "steps"
  end
  local labels = {}
  for i, step in ipairs(def.steps) do
    local kind = type(step)
    if kind == "string" and labels[step] then
      return ("the label %q is used twice"):format(step), "steps"
    elseif kind == "string" then
      labels[step] = true
    elseif kind ~= "function" and not (kind == "number" and step >= 0 and step < 1e12) then
      return ("step %d must be seconds to wait, a label or a function, not %s"):format(i, kind == "number" and step or "a " .. kind), "steps"
    end
  end
end)

---@param steps any[]
---@param label? string
---@return integer? index 0 for no label, and nil for an unknown one
local function find(steps, label)
  for i = 1, label and #steps or 0 do
    if steps[i] == label then
      return i
    end
  end
  return not label and 0 or nil
end

---@param run SequenceRun
local function interrupt(run)
  if run.timer then
    run.timer:cancel()
  end
  run.timer, run.turn = nil, run.turn + 1
end

---@param run SequenceRun
---@param seconds number
local function wait(run, seconds)
  if run.subject then
    run.timer = run.subject:after(seconds, "sequence_step_due", run, run.turn)
  else
    run.timer = after(seconds, "sequence_step_due", false, run, run.turn)
  end
end

---@param run SequenceRun
local function finish(run)
  run.done = true
  -- A sequence has come to its end by itself: id, subject, run.
  emit("sequence_finished", run.id, run.subject, run)
end

---@param run SequenceRun
---@param label string
local function go_to(run, label)
  if not find(defs.sequence[run.id].steps, label) then
    error(("the sequence %q has no label %q"):format(run.id, label), 3)
  end
  run.label, run.offset = label, 0
end

---Takes steps until one waits.
---@param run SequenceRun
local function advance(run)
  interrupt(run)
  local def, turn = defs.sequence and defs.sequence[run.id], run.turn
  if not def then
    return wait(run, RETRY_SECONDS) -- its mod is off, and may come back
  end
  for _ = 1, MOST_STEPS do
    local from = find(def.steps, run.label)
    local step, result = from and def.steps[from + run.offset + 1], nil
    run.offset = run.offset + 1
    if type(step) == "function" then
      result = step(run.subject, run)
    elseif type(step) == "string" then
      run.label, run.offset = step, 0
    elseif step then
      result = step
    elseif def.loop then
      run.label, run.offset = nil, 0
    else
      result = sequence.STOP
    end
    if run.turn ~= turn or not sequence.running(run) or result == sequence.HOLD then
      return
    elseif result == sequence.STOP then
      return finish(run)
    elseif type(result) == "number" then
      return wait(run, result)
    elseif type(result) == "string" then
      go_to(run, result)
    end
  end
  error(("the sequence %q took %d steps without waiting"):format(run.id, MOST_STEPS))
end

---Starts a sequence, and takes its steps up to the first wait. With a subject, it ends when that is destroyed.
---@param id string
---@param subject? Entity
---@param data? table
---@return SequenceRun run to keep in state or on an entity, if it is to be stopped or resumed
function sequence.start(id, subject, data)
  if not (defs.sequence and defs.sequence[id]) then
    error(("there is no sequence %q"):format(tostring(id)), 2)
  end
  local run = { id = id, subject = subject, data = data or {}, offset = 0, turn = 0 }
  sequence.resume(run)
  return run
end

---@param run? SequenceRun
---@return boolean
function sequence.running(run)
  return run ~= nil and not run.done and (not run.subject or run.subject:alive())
end

---@param run? SequenceRun
---@return number? seconds until its next step; nil while it holds, and once it has ended
function sequence.remaining(run)
  return run and run.timer and run.timer:remaining()
end

---Ends a run where it is, with no event.
---@param run? SequenceRun
function sequence.stop(run)
  if run then
    interrupt(run)
    run.done = true
  end
end

---Goes on now from a hold or a wait: with the next step, or from a label.
---@param run? SequenceRun
---@param label? string
function sequence.resume(run, label)
  if run and sequence.running(run) then
    if label then
      go_to(run, label)
    end
    advance(run)
  end
end

on("sequence_step_due", function(_, run, turn)
  if run.turn == turn then
    sequence.resume(run)
  end
end)

return sequence
