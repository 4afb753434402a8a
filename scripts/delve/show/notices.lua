-- The fade between floors, each floor's card, and lines of news.
local floors = require("show.floors")
local style = require("show.style")

local CARD_TICKS, NEWS_TICKS, FADE_TICKS, VEIL_TICKS = 210, 170, 20, 30
local HUNTERS = { noise = tr("Something heard you digging"), dark = tr("They hunt in the dark"), brazier = tr("The light draws them") }

---@param since integer The tick at which something appeared
---@param ticks integer How long it stays
---@return number alpha
local function presence(since, ticks)
  local age = game.tick - since
  return math.max(0, math.min(1, age / FADE_TICKS, (ticks - age) / FADE_TICKS))
end

---@param text string
---@param color string
---@param urgent? boolean It replaces news that is still showing
local function tell(text, color, urgent)
  local news = state.show.news
  if urgent or not news or game.tick - news.tick > NEWS_TICKS then state.show.news = { text = text, color = color, tick = game.tick } end
end

on("descent_began", function() state.show.descent = game.tick end)
on("floor_entered", function() state.show.card, state.show.news = game.tick, nil end)

on("brazier_lit", function()
  if not state.unsealed then tell(tr("Braziers lit: {1} of {2}", state.braziers_lit, state.braziers_needed), style.GOLD, true) end
end)

on("unsealed", function()
  audio.play("boon.wav", { pitch = 0.75 })
  tell(world.first("stairs") and tr("The stairs are open") or tr("The King stirs"), style.ICE, true)
end)

on("hunters_came", function(cause) tell(HUNTERS[cause] or HUNTERS.brazier, "#ff8c6a") end)
on("oil_ran_low", function() tell(tr("Your lamp is running low"), style.FLAME, true) end)
on("boon_taken", function(_, boon) tell(boon.name, style.ICE, true) end)

---@param alpha number
local function draw_card(alpha)
  local theme, look, middle = defs.floor_theme[state.theme], floors.look(), game.width / 2
  if not theme then return end
  style.write(tr("Floor {1}", state.depth), middle, 48, style.MUTED, nil, alpha)
  draw.rect(middle - 90, 50, 180, 50, { screen = true, color = "#08060ec0", blur = 36, radius = 20, alpha = alpha })
  draw.text(theme.name, middle, 69, { screen = true, text_size = 24, color = look.tint, outline = style.INK, line_width = 2, alpha = alpha })
  draw.sprite("rule.png", middle, 86, { screen = true, color = look.tint, alpha = alpha })
  style.write(theme.motto or "", middle, 96, style.TEXT, nil, alpha)
end

on("draw", function()
  local show = state.show
  if state.phase ~= "playing" or state.menu or not show.card then return end
  local dark = state.descending and (game.tick - show.descent) / VEIL_TICKS or 1 - (game.tick - show.card) / VEIL_TICKS
  if dark > 0 then draw.rect(0, 0, game.width, game.height, { screen = true, order = 5, color = "#08060e", alpha = math.min(1, dark) }) end
  local card = presence(show.card, CARD_TICKS)
  if card > 0 then
    draw_card(card)
  elseif show.news then
    style.write(show.news.text, game.width / 2, 60, show.news.color, nil, presence(show.news.tick - FADE_TICKS / 2, NEWS_TICKS))
  end
end)
