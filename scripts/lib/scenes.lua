-- Scenes, such as a title, a level and a shop over it, with transitions between them. It keeps its data in state.scenes.
-- A running scene is an entity, which holds the scene's own fields, timers and tasks. What is spawned after it ends with it.
local scenes = {}

local TICK_RATE = 60
local HANDLERS = { "enter", "leave", "resume", "update", "ui", "draw" }
-- A veil reaches this far past the screen, to hide its round corners.
local BLEED = 64

---@class SceneChange
---@field transition? string the id of a transition, or "cut"; default "fade"
---@field seconds? number for going out and coming in together; default 0.6
---@field color? string as "#rrggbb"; default black

state.scenes = { stack = {} }

validate("scene", function(def)
  for _, key in ipairs(HANDLERS) do
    if def[key] ~= nil and type(def[key]) ~= "function" then return key .. " must be a function", key end
  end
end)

validate("transition", function(def)
  if type(def.cover) ~= "function" then return "cover must be a function", "cover" end
end)

---Covers a part of the screen, over the widgets too. It is for a transition's `cover`.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color string
function scenes.veil(x, y, w, h, color)
  if w >= 1 and h >= 1 then
    ui.group({ x = x, y = y, w = w, h = h, color = color }, function() end)
  end
end

define("transition", "fade", { cover = function(part, color)
  scenes.veil(-BLEED, -BLEED, game.width + 2 * BLEED, game.height + 2 * BLEED, color .. ("%02x"):format(math.floor(part * 255)))
end })

define("transition", "wipe", { cover = function(part, color, opening)
  local width = game.width + 2 * BLEED
  scenes.veil(-BLEED + (opening and (1 - part) * width or 0), -BLEED, part * width, game.height + 2 * BLEED, color)
end })

define("transition", "blinds", { cover = function(part, color, opening)
  local slat = math.ceil(game.height / 10)
  for y = 0, game.height, slat do
    scenes.veil(-BLEED, y + (opening and (1 - part) * slat or 0), game.width + 2 * BLEED, part * (slat + 1), color)
  end
end })

---Returns the id of the scene on top, and its entity.
---@return string?
---@return Entity?
function scenes.current()
  local top = state.scenes.stack[#state.scenes.stack]
  if top then return top.id, top.entity end
end

---Whether a transition is running.
---@return boolean
function scenes.changing() return state.scenes.change ~= nil end

---@param running? { id: string, entity: Entity }
---@param handler string
local function call(running, handler, ...)
  if not running then return end
  local def = running.entity:alive() and defs.scene and defs.scene[running.id] -- its mod may be off
  if def and def[handler] then def[handler](running.entity, ...) end
end

local function leave_top()
  local stack = state.scenes.stack
  local top = stack[#stack]
  call(top, "leave")
  for _, e in ipairs(world.all()) do
    if e.id >= top.first and not e:has_tag("lasting") then e:destroy() end
  end
  stack[#stack] = nil
  -- A scene has ended.
  emit("scene_left", top.id)
end

---@param change table
local function switch(change)
  local stack = state.scenes.stack
  local kept = change.kind == "go" and 0 or change.kind == "pop" and math.max(0, #stack - 1) or #stack
  while #stack > kept do leave_top() end
  if change.kind == "pop" then
    return call(stack[#stack], "resume", unpack(change.values, 1, change.count))
  end
  local entity = world.spawn { tags = { "scene" } }
  stack[#stack + 1] = { id = change.id, entity = entity, first = entity.id }
  call(stack[#stack], "enter", unpack(change.values, 1, change.count))
  -- A scene has begun.
  emit("scene_entered", change.id, entity)
end

---@param kind "go"|"push"|"pop"
---@param id? string
---@param how? SceneChange
---@return boolean begun
local function begin(kind, id, how, ...)
  local name = "scenes." .. kind
  if how ~= nil and type(how) ~= "table" then error(name .. ': the options must be a table, such as { transition = "wipe" }', 3) end
  how = how or {}
  local transition, color, seconds = how.transition or "fade", how.color or "#000000", how.seconds or 0.6
  if kind ~= "pop" and not (defs.scene and defs.scene[id]) then error(("%s: there is no scene %q"):format(name, tostring(id)), 3) end
  if transition ~= "cut" and not defs.transition[transition] then error(("%s: there is no transition %q"):format(name, tostring(transition)), 3) end
  if not tostring(color):match("^#%x%x%x%x%x%x$") then error(name .. ': color must be like "#102030"', 3) end
  if type(seconds) ~= "number" or seconds < 0 then error(name .. ": seconds must be a number that is not negative", 3) end
  local running = state.scenes.change
  if running and not running.opening then
    return false
  end
  local ticks = transition == "cut" and 0 or math.floor(seconds * TICK_RATE / 2 + 0.5)
  local change = { kind = kind, id = id, values = { ... }, count = select("#", ...), transition = transition, color = color, ticks = ticks }
  change.covered = running and math.floor(running.covered / math.max(1, running.ticks) * ticks) or 0
  state.scenes.change = change
  if #state.scenes.stack == 0 then -- there is nothing to go out of
    change.covered, change.opening = ticks, true
    switch(change)
  end
  return true
end

---Ends every scene and begins another, whose `enter` gets the values. Returns false, and does nothing, if a scene is already going out.
---@param id string
---@param how? SceneChange
---@return boolean
function scenes.go(id, how, ...) return (begin("go", id, how, ...)) end

---Begins a scene over the current one, whose handlers wait until it is popped.
---@param id string
---@param how? SceneChange
---@return boolean
function scenes.push(id, how, ...) return (begin("push", id, how, ...)) end

---Ends the top scene. The one under it gets the values in its `resume`.
---@param how? SceneChange
---@return boolean
function scenes.pop(how, ...) return (begin("pop", nil, how, ...)) end

---@param change table
local function advance(change)
  change.covered = change.covered + (change.opening and -1 or 1)
  if not change.opening and change.covered >= change.ticks then
    change.covered, change.opening = change.ticks, true
    switch(change)
  end
  if change.opening and change.covered <= 0 and state.scenes.change == change then state.scenes.change = nil end
end

-- Transitions count ticks, so they also run while world.speed is 0.
on("ui", function()
  local stack = state.scenes.stack
  if state.scenes.change then advance(state.scenes.change) end
  call(stack[#stack], "ui")
  local change = state.scenes.change
  local def = change and change.ticks > 0 and defs.transition[change.transition]
  if def then def.cover(change.covered / change.ticks, change.color, change.opening == true) end
end)

on("update", function(dt) call(state.scenes.stack[#state.scenes.stack], "update", dt) end)

on("draw", function()
  for _, running in ipairs(state.scenes.stack) do call(running, "draw") end
end)

return scenes
