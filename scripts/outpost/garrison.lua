-- Hiring defenders onto posts, and how they choose their attacks.
local combat = require("lib.combat")
local health = require("lib.combat.health")

-- In the order of the actions hire_1, hire_2 and hire_3.
local garrison = { FOR_HIRE = { "archer", "pyromancer", "healer" } }

local REACH = 80

---What a defender costs, as a list of { item = id, count = n }.
---@param def table
---@return ItemAmount[]
function rules.hire_cost(def)
  return def.cost
end

---@param reach? number
---@return Entity? post the nearest free one that the captain is at
function garrison.post(reach)
  for _, post in ipairs(world.in_circle(state.hero.x, state.hero.y, reach or REACH, "post")) do
    if not health.living(post.guard) then return post end
  end
end

---@param def table
---@return boolean
function garrison.affordable(def) return inventory.has(state.stores, rules.hire_cost(def)) end

---@return Entity? post the nearest free one, if anyone could be hired onto it
function garrison.vacancy()
  for _, id in ipairs(garrison.FOR_HIRE) do
    if garrison.affordable(defs.unit[id]) then return garrison.post(1e4) end
  end
end

---@param def table
function garrison.hire(def)
  local post = garrison.post()
  if post and inventory.remove(state.stores, rules.hire_cost(def)) then
    post.guard = combat.spawn(def, post.x, post.y + 2)
    -- A defender has taken a post: unit.
    emit("hired", post.guard)
  else
    -- Nobody was hired, and nothing spent: the reason.
    emit("hire_refused", post and tr("Not enough goods") or tr("Stand at a free post"))
  end
end

on("update", function()
  for i, id in ipairs(garrison.FOR_HIRE) do
    if state.playing and input.pressed("hire_" .. i) then garrison.hire(defs.unit[id]) end
  end
end)

-- A unit that has a volley attack uses it against a crowd.
wrap("attack_branch", function(inner, unit)
  local branch = inner(unit)
  return branch and unit.clips.volley and #world.in_circle(unit.x, unit.y, unit.range, "enemy") >= tune.archer.crowd and "volley" or branch
end, -100)

return garrison
