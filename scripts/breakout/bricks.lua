-- The kinds of brick, and what a hit does to one.
local bricks = { W = 64, H = 28 }

define("sheet", "bricks", { image = "bricks.png", w = 128, h = 56 })

-- A brick that breaks at the first hit. `symbol` is its character in a level; cracked frames follow `frame` in the sheet.
define("brick", "soft", { symbol = "1", max_hp = 1, score = 10, sprite = "bricks", frame = 0, shards = "#5ff0e0" })
-- Two hits.
define("brick", "firm", { extends = "soft", symbol = "2", max_hp = 2, score = 25, frame = 3, shards = "#ffd666" })
-- Three hits.
define("brick", "hard", { extends = "soft", symbol = "3", max_hp = 3, score = 50, frame = 6, shards = "#ff86c0" })
-- With no max_hp, it never breaks and does not count towards clearing.
define("brick", "steel", { symbol = "#", sprite = "bricks", frame = 9, shards = "#c8d0f0" })

validate("brick", function(def)
  if type(def.symbol) ~= "string" or #def.symbol ~= 1 then
    return "symbol must be one character", "symbol"
  elseif def.max_hp and type(def.score) ~= "number" then
    return "a brick that breaks needs a score", "score"
  end
end)

---The points for breaking a brick.
---@param brick Entity
---@return number
function rules.brick_score(brick)
  return brick.score
end

---How many hit points a ball takes from a brick.
---@param brick Entity
---@param ball Entity
---@return number
function rules.brick_damage(brick, ball)
  return ball.pierces and brick.hp or 1
end

---@param def table
---@param x number
---@param y number
---@return Entity
function bricks.spawn(def, x, y)
  return world.spawn {
    def = def, x = x, y = y, w = bricks.W, h = bricks.H, hp = def.max_hp,
    tags = def.max_hp and { "brick", "breakable" } or { "brick" },
    body = { type = "static", bounce = 1, friction = 0, category = def.max_hp and "brick" or "steel", silent = true },
  }
end

---Takes hit points from a brick, if it is one that breaks.
---@param brick Entity
---@param amount number
---@param ball? Entity
function bricks.damage(brick, amount, ball)
  if not (brick:alive() and brick.hp) then
    return
  end
  brick.hp = brick.hp - amount
  -- A brick has lost hit points: brick, and the ball if a ball hit it.
  emit("brick_damaged", brick, ball)
  if brick.hp > 0 then
    brick.frame = brick.def.frame + math.min(2, math.max(0, math.floor(brick.max_hp - brick.hp)))
  else
    brick:destroy()
    -- A brick is gone: brick, points. Its fields can still be read.
    emit("brick_broken", brick, rules.brick_score(brick))
  end
end

on("brick_hit", function(brick, ball)
  if brick.hp then bricks.damage(brick, rules.brick_damage(brick, ball), ball) end
end)

return bricks
