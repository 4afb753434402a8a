-- The trap: an iron ball that whirls round a post on a rope. It hurts monsters too, a swing bats it away, and a bomb cuts it loose.
local harm = require("fight.harm")
local impacts = require("fight.impacts")
local things = require("things")

local flail = {}

define("trap", "flail", { name = tr("An iron ball"), length = 42, speed = 125, harmless_below = 55, hero_damage = 16, monster_damage = 40 })

local BALL_SIZE, BALL_MASS = 7, 12
local NEAR = 320

---@param x number
---@param y number
---@param turn number 1 for clockwise, or -1
---@return Entity post
function flail.spawn(x, y, turn)
  local def = defs.trap.flail
  local post = things.spawn("trap", {
    def = def, x = x, y = y, turn = turn, tags = { "trap" }, body = { type = "static", radius = 4, category = "prop" },
  })
  post.ball = things.spawn("ball", {
    def = def, x = x + def.length, y = y, vy = turn * def.speed, size = BALL_SIZE, anchor = post, tags = { "ball" },
    body = { radius = BALL_SIZE, mass = BALL_MASS, bounce = 0.6, friction = 0, damping = 0.4, fast = true, category = "ball" },
  })
  post.rope = physics.rope(post, post.ball, { length = def.length })
  return post
end

---@param ball Entity
---@param dx number
---@param dy number
---@param speed number
function flail.bat(ball, dx, dy, speed)
  ball.vx, ball.vy = dx * (speed + 80), dy * (speed + 80)
  impacts.clang(ball.x, ball.y)
end

---@param post Entity
function flail.cut(post)
  if not post.ball then return end
  post.rope:destroy()
  post.ball.anchor, post.ball, post.rope = nil, nil, nil
  -- A trap's ball has come off its rope.
  emit("trap_cut", post)
end

---The blow of a trap's ball.
---@param ball Entity
---@param victim Creature
---@return Blow
function rules.trap_blow(ball, victim)
  return { damage = victim.kind == "hero" and ball.hero_damage or ball.monster_damage, knockback = 240, source = ball }
end

-- The post pushes the ball along its circle, and a little outwards, until it is up to speed.
on("update", function()
  if not state.focus then return end
  for _, post in ipairs(world.in_circle(state.focus.x, state.focus.y, NEAR, "trap")) do
    local ball = post.ball
    if ball then
      local out_x, out_y = world.toward(post, ball)
      local along_x, along_y = -out_y * post.turn, out_x * post.turn
      local push = 3 * (post.speed - ball.vx * along_x - ball.vy * along_y)
      physics.force(ball, BALL_MASS * (along_x * push + out_x * 60), BALL_MASS * (along_y * push + out_y * 60))
    end
  end
end)

on("contact", function(ball, other)
  if ball.kind ~= "ball" or not other.hp then return end
  ---@cast other Creature
  if ball.vx ^ 2 + ball.vy ^ 2 > ball.harmless_below ^ 2 then harm.strike(other, rules.trap_blow(ball, other)) end
end)

return flail
