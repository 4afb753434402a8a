-- Sets up fights on the menu's field, where no wave disturbs them.
local arena = {}

---Spawns a unit that takes long to kill, at x along one line.
function arena.put(id, x, fields, path)
  fields = fields or {}
  fields.max_hp = fields.max_hp or 1000
  return require("lib.combat").spawn(defs.unit[id], x, fields.y or 300, fields, path)
end

---Spawns an enemy that walks to the right.
function arena.walker(id, x, fields) return arena.put(id, x, fields, { 1200, 300 }) end

---Spawns a unit that neither blocks nor looks for a target.
function arena.dummy(id, x, fields)
  fields = fields or {}
  fields.range, fields.blocks = 0, fields.blocks or 0
  return arena.put(id, x, fields)
end

function arena.hurt(unit, amount) require("lib.combat.health").hurt(unit, amount) end

function arena.kill(unit) arena.hurt(unit, unit.hp) end

---How many times an event has been delivered with this first argument.
function arena.count(name, first)
  local count = 0
  for _, args in ipairs(play.events(name)) do
    count = count + (args[1] == first and 1 or 0)
  end
  return count
end

function arena.until_locked(unit) return play.wait(function() return unit.locked end) end

function arena.until_free(unit) return play.wait(function() return not unit.locked end) end

---Reloads the game with some Lua added, on line 1 of a file of its own.
function arena.amend(source)
  play.edit("amendment.lua", source)
  if not asset.text("main.lua"):find("amendment") then
    play.edit("main.lua", asset.text("main.lua") .. 'require("amendment")')
  end
end

return arena
