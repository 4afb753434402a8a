-- What is drawn in the cave to be read: warnings, chains, health bars, prompts, and the arrow to the next goal.
local pace = require("pace")
local style = require("show.style")

local VIEW_RADIUS = 300
local LINK_SPACING = 5
local WARNING_EDGE = { layer = "glow", order = -1, color = "#e5483a10", outline = "#ff6a48e0", line_width = 1 }
local DASH_WAIT = { layer = "labels", color = "#dfe3ee90" }
local WARNING_FILL = { layer = "ground", order = 2, color = "#ff483070" }

---@param warning Warning
local function draw_warning(warning)
  local x, y = draw.position(warning)
  if warning.form == "circle" then
    draw.circle(x, y, warning.range, WARNING_EDGE)
    draw.circle(x, y, warning.range * warning.progress, WARNING_FILL)
    return
  end
  local side_x, side_y = -warning.dy * warning.width / 2, warning.dx * warning.width / 2
  local function lane(length, look)
    local far_x, far_y = x + warning.dx * length, y + warning.dy * length
    draw.polygon({ x + side_x, y + side_y, far_x + side_x, far_y + side_y, far_x - side_x, far_y - side_y, x - side_x, y - side_y }, look)
  end
  lane(warning.length, WARNING_EDGE)
  lane(math.max(1, warning.length * warning.progress), WARNING_FILL)
end

---@param post Entity
local function draw_chain(post)
  local x, y = draw.position(post.ball)
  local dx, dy = x - post.x, y - post.y + 3
  local links, look = math.floor(post.length / LINK_SPACING), { layer = "actors", angle = math.deg(math.atan2(dy, dx)) }
  for i = 1, links - 1 do draw.sprite("link.png", post.x + dx * i / links, post.y - 3 + dy * i / links, look) end
end

---@param x number
---@param y number
---@param w number
---@param share number
---@param color string
---@param trailing? number The share that it had a moment ago
local function draw_bar(x, y, w, share, color, trailing)
  x, y = math.floor(x - w / 2), math.floor(y)
  draw.rect(x - 1, y - 1, w + 2, 4, { layer = "labels", color = style.INK })
  draw.rect(x, y, math.ceil(w * (trailing or 0)), 2, { layer = "labels", color = style.TEXT })
  draw.rect(x, y, math.ceil(w * share), 2, { layer = "labels", color = color })
end

---@param text string
---@param x number
---@param y number
---@param color? string
local function label(text, x, y, color)
  draw.text(text, math.floor(x), math.floor(y), {
    layer = "labels", text_size = 12, color = color or style.TEXT, outline = style.INK, line_width = 1,
  })
end

---@param hero Hero
local function draw_hero_marks(hero)
  local x, y = draw.position(hero)
  if hero.down and state.phase == "playing" then
    label(tr("Help me up!"), x, y - 24, style.HERO_COLORS[hero.number])
    draw_bar(x, y - 14, 20, hero.revival, style.LEAF)
  elseif hero.near and hero.near:alive() and not pace.waiting() then
    local player = #state.heroes > 1 and input.player(hero.number) or input
    local shared = hero.number > 1 and state.heroes[1].near == hero.near
    label(player.icon("interact") .. " " .. hero.near.prompt, hero.near.x, hero.near.y - (shared and 52 or 34))
  end
  local boss = state.boss
  if boss and math.abs(boss.x - x) < 32 and y < boss.y and y > boss.y - 50 then
    -- The boss is large enough to hide a hero who stands behind him.
    draw.sprite(hero.sprite, x, y, { layer = "labels", frame = hero.frame, flip_x = hero.flip_x, alpha = 0.55 })
  end
  local waiting = hero.dash_wait / tune.dash.cooldown
  if waiting > 0 and not hero.down then draw.rect(math.floor(x) - 5, math.floor(y) + 6, math.ceil(10 * waiting), 1, DASH_WAIT) end
end

---@return Entity? goal, integer sign
local function goal()
  if state.unsealed then
    local last = world.first("ember") or world.first("stairs")
    if last then return last, last:has_tag("ember") and style.HEART or style.STAIRS end
    for _, monster in ipairs(world.all("monster")) do
      if monster.boss and monster.hp > 0 then return monster, style.SKULL end
    end
    return nil, 0
  end
  return world.nearest(state.focus.x, state.focus.y, 1e4, "brazier", { with = "usable" }), style.FIRE
end

---Points from near the heroes to where they should go next.
local function draw_compass()
  local target, sign = goal()
  if not target then return end
  local x, y = draw.position(state.focus)
  local dx, dy = target.x - x, target.y - y
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance < 100 then return end
  local alpha, out = math.min(0.9, (distance - 100) / 40), 76 + 1.5 * math.sin(game.tick / 9)
  dx, dy = dx / distance, dy / distance
  draw.sprite("signs", x + dx * out, y + dy * out, { layer = "labels", frame = sign, alpha = alpha })
  x, y = x + dx * (out + 8), y + dy * (out + 8)
  draw.polygon({ x + dx * 8, y + dy * 8, x - dy * 5, y + dx * 5, x + dy * 5, y - dx * 5 }, {
    layer = "labels", color = style.GOLD, outline = style.INK, line_width = 1, alpha = alpha,
  })
end

on("draw", function()
  if not state.focus then return end
  local x, y = state.focus.x, state.focus.y
  for _, warning in ipairs(world.all("warning")) do draw_warning(warning --[[@as Warning]]) end
  for _, post in ipairs(world.in_circle(x, y, VIEW_RADIUS, "trap")) do
    if post.ball then draw_chain(post) end
  end
  if state.phase ~= "playing" then return end
  for _, monster in ipairs(world.in_circle(x, y, VIEW_RADIUS, "monster")) do
    if monster.seen and monster.hp > 0 and monster.hp < monster.max_hp and not monster.boss then
      local at_x, at_y = draw.position(monster)
      draw_bar(at_x, at_y + 7, 2 * monster.size + 4, monster.hp / monster.max_hp, style.BLOOD, monster.health_shown / monster.max_hp)
    end
  end
  for _, hero in ipairs(state.heroes) do draw_hero_marks(hero) end
  if not state.boss and not pace.waiting() then draw_compass() end
end)
