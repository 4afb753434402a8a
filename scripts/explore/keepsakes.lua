-- Puts the things in the scene, and counts the keepsakes among them. Finding them all wins.
local compass = require("compass")

local keepsakes = {}

local SPIN, PRESENT_SPEED = 40, 300 -- degrees a second
local OPTIONAL = { reach = "number", front = "number", yaw = "number", hint = "string", sound = "string" }

state.found = {} -- by id
state.props = {} -- the entities of things that have a model, by id

validate("thing", function(thing)
  for _, key in ipairs { "x", "y", "z" } do
    if type(thing[key]) ~= "number" then
      return key .. " must be a number of metres", key
    end
  end
  for key, kind in pairs(OPTIONAL) do
    if thing[key] ~= nil and type(thing[key]) ~= kind then
      return ("%s must be a %s"):format(key, kind), key
    end
  end
  if type(thing.name) ~= "string" then
    return "it needs a name", "name"
  elseif type(thing.lines) ~= "table" or #thing.lines == 0 then
    return "it needs a list of lines to show", "lines"
  elseif thing.model and not defs.model[thing.model] then
    return ("there is no model %q"):format(tostring(thing.model)), "model"
  end
  for number, line in ipairs(thing.lines) do
    if type(line) ~= "string" then
      return ("line %d must be text"):format(number), "lines"
    end
  end
end)

---@return table[] definitions of the keepsakes
---@return integer found how many of them
function keepsakes.all()
  local all, found = {}, 0
  for id, thing in pairs(defs.thing) do
    if thing.keepsake then
      all[#all + 1], found = thing, found + (state.found[id] and 1 or 0)
    end
  end
  return all, found
end

local function set_out()
  world.clear("prop")
  state.props = {}
  for id, thing in pairs(defs.thing) do
    if thing.model and not (thing.pick_up and state.found[id]) then
      state.props[id] = space.set(world.spawn { tags = { "prop" } }, {
        model = thing.model, x = thing.x, y = thing.y, z = thing.z, yaw = thing.yaw, spin = thing.pick_up and SPIN or 0,
      })
    end
  end
end

-- The props are spawned again only when an edit has changed them, so that a reload alone changes nothing.
local function refresh()
  local layout = {}
  for id, thing in pairs(defs.thing) do
    layout[#layout + 1] = thing.model and table.concat({ id, thing.model, thing.x, thing.y, thing.z, thing.yaw or 0 }, " ")
  end
  if state.layout ~= table.concat(layout, ",") then
    state.layout = table.concat(layout, ",")
    set_out()
  end
end

on("start", refresh)
on("reload", refresh)

-- What can be picked up spins, and shows its front while it is examined.
on("update", function(dt)
  local prop = state.props[state.subject or ""]
  local node = prop and defs.thing[state.subject].pick_up and space.get(prop)
  if node then
    local x, _, z = orbit.view()
    space.set(prop, { yaw = compass.turn(node.yaw, compass.yaw(x - node.x, z - node.z), PRESENT_SPEED * dt) })
  end
end)

on("interaction_ended", function(thing, finished)
  if not finished or not thing.keepsake or state.found[thing.id] then
    return
  end
  state.found[thing.id] = true
  if thing.pick_up and state.props[thing.id] then
    state.props[thing.id]:destroy()
    state.props[thing.id] = nil
  end
  -- A keepsake has been found for the first time.
  emit("keepsake_found", thing)
  local all, found = keepsakes.all()
  if found == #all then
    -- Every keepsake has been found.
    emit("all_found")
  end
end)

return keepsakes
