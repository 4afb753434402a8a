-- A dialogue box for tasks: task.call(dialogue.say, text) and task.call(dialogue.ask, text, choices).
-- It counts ticks, so it also runs while world.speed is 0. It keeps its data in state.dialogue.
local dialogue = {}

local TICK_RATE = 60
local BOX, NEXT = "dialogue", "dialogue next"
-- Choices come a moment after the last letter, so that a press meant to skip the text does not pick one.
local CHOICE_DELAY = 12
local TICKS_PER_SOUND = 4

---@class DialogueOptions
---@field speaker? string a name over the text
---@field portrait? string a sprite beside it
---@field frame? integer the portrait's frame
---@field speed? number letters a second; default 45
---@field sound? string played while letters appear
---@field text_size? number default 24, or less on a screen under 600 pixels high
---@field font? string
---@field color? string of the speaker's name
---@field pause? boolean the world stands still while the line is on screen

---@class DialogueLine: DialogueOptions
---@field text string
---@field choices? string[]
---@field revealed number from 0 to 1
---@field waited integer ticks since the last letter
---@field tick integer when it was last shown

---Whether a line is on screen. A game can use it to hold the player still.
---@return boolean
function dialogue.is_open()
  return state.dialogue ~= nil and game.tick - state.dialogue.tick <= 1 -- a cancelled task leaves its line behind
end

---@param line DialogueLine
---@param size number
---@return integer? chosen
local function choices(line, size)
  local chosen
  ui.panel({ anchor = "bottom", w = math.min(game.width - 32, 22 * size), padding = size * 0.6 }, function()
    ui.scroll({ gap = size / 4 }, function()
      for i, choice in ipairs(line.choices) do
        local look = { id = "dialogue choice " .. i, text_size = size, font = line.font, align = "start" }
        if ui.button(choice, look) then chosen = i end
      end
    end)
  end)
  return chosen
end

--- Shows a line for one tick. Returns whether the player asked to go on, and the number of the choice that they picked.
---@param line DialogueLine
---@param choosing boolean whether to show the choices
---@return boolean, integer?
function rules.dialogue_box(line, choosing)
  local size, pressed = line.text_size or math.max(8, math.min(24, math.floor(game.height / 25))), false
  local chosen = choosing and choices(line, size) or nil
  local width = math.min(game.width - 32, 38 * size)
  ui.panel({ id = BOX, anchor = "bottom", w = width, layout = "row", padding = size * 0.8, gap = size * 0.7 }, function()
    if line.portrait then
      ui.image(line.portrait, { frame = line.frame, w = 4 * size, h = 4 * size })
    end
    ui.group({ grow = true, gap = size / 6 }, function()
      if line.speaker then
        ui.label(line.speaker, { text_size = size, font = line.font or "bold", color = line.color or "accent" })
      end
      ui.label(line.text, { text_size = size, font = line.font, reveal = line.revealed, grow = true })
    end)
    ui.group({ w = 1.8 * size, gap = 0 }, function()
      ui.group({ h = 2.4 * size }, function() end) -- so that the box has room for a longer translation
      ui.space()
      if choosing then
        ui.space(1.6 * size)
      else
        pressed = ui.button(line.revealed < 1 and "…" or "▼", { id = NEXT, text_size = size * 0.7, h = 1.6 * size, focus = true })
      end
    end)
  end)
  return pressed or ui.hovered() == BOX and input.pressed("ui_click"), chosen
end

---@param line DialogueLine
local function reveal(line)
  local _, _, letters = ui.measure(line.text)
  line.revealed = math.min(1, line.revealed + (line.speed or 45) / TICK_RATE / math.max(1, letters))
  if line.sound and game.tick % TICKS_PER_SOUND == 0 then audio.play(line.sound) end
end

---@param line DialogueLine
---@return integer? chosen
local function run(line)
  task.wait_until(function() return not dialogue.is_open() end) -- another task may be speaking
  line.revealed, line.waited, line.tick, state.dialogue = 0, 0, game.tick, line
  if line.pause then world.freeze() end
  -- A line has begun.
  emit("dialogue_line", line.text, line.speaker)
  local first = true
  while true do
    task.wait_for("ui")
    -- Another line may have begun while this one's mod was off.
    while state.dialogue ~= line and dialogue.is_open() do
      task.wait_for("ui")
    end
    line.tick, state.dialogue = game.tick, line
    if line.pause then world.freeze() end
    if line.revealed < 1 then reveal(line) else line.waited = line.waited + 1 end
    if first or line.choices and line.waited == CHOICE_DELAY then
      ui.focus(first and NEXT or "dialogue choice 1") -- the game may have controls of its own on screen
    end
    first = false
    local onward, chosen = rules.dialogue_box(line, line.choices ~= nil and line.waited >= CHOICE_DELAY)
    if onward and line.revealed < 1 then
      line.revealed = 1
    elseif chosen or onward and not line.choices then
      state.dialogue = nil
      return chosen
    end
  end
end

---@param name string the function's, for errors
---@param text string
---@param options? DialogueOptions
---@return DialogueLine
local function new_line(name, text, options)
  if type(text) ~= "string" then error(name .. ": text must be a string, not " .. type(text), 3) end
  if options ~= nil and type(options) ~= "table" then error(name .. ': options must be a table, such as { speaker = "Ann" }', 3) end
  local line = {}
  for key, value in pairs(options or {}) do line[key] = value end
  if line.speed ~= nil and (type(line.speed) ~= "number" or line.speed <= 0) then error(name .. ": speed must be a number above 0", 3) end
  line.text, line.choices = text, nil
  return line
end

---Shows a line, and waits until the player has read it.
---@param text string
---@param options? DialogueOptions
function dialogue.say(text, options)
  task.call(run, new_line("dialogue.say", text, options))
end

---Shows a line and some choices, and waits for the player to pick one.
---@param text string
---@param answers string[]
---@param options? DialogueOptions
---@return integer number of the choice, from 1
---@return string choice
function dialogue.ask(text, answers, options)
  if type(answers) ~= "table" or #answers == 0 then error("dialogue.ask: choices must be a list of at least one text", 2) end
  local line = new_line("dialogue.ask", text, options)
  line.choices = answers
  local chosen = task.call(run, line)
  -- The player has picked a choice, by its number and its text.
  emit("dialogue_chosen", chosen, answers[chosen], text)
  return chosen, answers[chosen]
end

return dialogue
