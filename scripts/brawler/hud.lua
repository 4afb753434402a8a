-- Health, the clock, the wave, and a hint for each move when the player first needs it.
local heroes = require("heroes")
local keys = require("lib.hud.keys")
local style = require("style")
local zones = require("lib.action.zones")

local INK, GOLD, PINK = style.INK, style.GOLD, style.PINK

-- Widgets are sized for their English text, so these leave extra room for a translation.
local WAVE = { anchor = "top", w = 400, align = "center", text_size = 26, font = "bold", color = GOLD, outline = INK }
local PLATE, CLOCK = { anchor = "top", padding = 8, focus = false }, { w = 84, align = "center", text_size = 28, font = "bold" }
local INVITATION = { anchor = "top_right", text_size = 20, color = style.WHITE, outline = INK }
local HINT = { anchor = "bottom", w = 960, align = "center", text_size = 24, color = style.WHITE, outline = INK }

---@param e Entity
---@param anchor "top_left"|"top_right"|"bottom"
---@param width number
---@param color string
local function vitals(e, anchor, width, color)
  ui.panel({ anchor = anchor, layout = "row", padding = 8, focus = false }, function()
    ui.image(e.face or ("characters/%s_face.png"):format(e.look))
    ui.group({ gap = 4 }, function()
      local wait = e.dead and e.revival and e.revival:remaining()
      local figures = wait and tr("Back in {1}", math.ceil(wait)) or ("%d / %d"):format(math.ceil(e.hp), e.max_hp)
      ui.label((e.name or e.look) .. "  " .. figures, { text_size = 19, font = "bold" })
      ui.bar(e.hp / e.max_hp, { w = width, h = 16, color = color })
    end)
  end)
end

---@return string lines one for each player
local function first_moves()
  local lines = {}
  for number, hero in ipairs(heroes.all()) do
    local icon = input.player(number).icon
    local moves = tr("{1} Run     {2} Jump     {3} Punch", icon("left", "right"), icon("jump"), icon("attack"))
    lines[number] = state.partner and hero.name .. "     " .. moves or moves
  end
  return table.concat(lines, "\n")
end

local function second_player()
  local player = input.player(2)
  if state.partner then
    vitals(state.partner, "top_right", 280, state.partner.hp > state.partner.max_hp * 0.3 and GOLD or style.RED)
  elseif player.joined and not player.connected then
    ui.label(tr("Player 2: plug the gamepad in again"), INVITATION)
  elseif state.phase == "PLAYING" and input.device ~= "touch" then
    ui.label(tr("Player 2: {1} to join", player.icon("attack") .. input.control_icon("pad_a")), INVITATION)
  end
end

---@param zone? Zone
---@return string?
local function hint(zone)
  if not state.last_zone then
    return input.device ~= "touch" and first_moves() or nil -- the buttons have their own labels
  elseif not zone then
    return nil
  elseif zone == state.zones[1] and zone.waves.number <= 1 then
    return tr("Punch three times for an uppercut. Punch in the air for a kick.")
  elseif zone == state.zones[1] then
    return tr("Nothing stops a bruiser's charge: jump over it.")
  elseif state.hero.y < zone.plan.entrance.y - 100 and mover.ground(state.hero) then
    return tr("Drop from a platform: {1} and {2}", input.player(1).icon("down"), input.player(1).icon("jump"))
  end
end

on("ui", function()
  local hero, zone = state.hero, zones.locked()
  vitals(hero, "top_left", 280, hero.hp > hero.max_hp * 0.3 and style.CYAN or style.RED)
  second_player()
  ui.panel(PLATE, function() ui.label(style.clock(state.seconds), CLOCK) end)
  ui.group({ anchor = "bottom_left" }, keys.menu)
  if state.phase ~= "PLAYING" then input.hide_touch() end
  if zone and zone.waves.number > 0 then
    ui.label(tr("Wave {1} of {2}", zone.waves.number, #zone.waves.groups), WAVE)
  end
  world.each("enemy", function(e)
    if e.boss then vitals(e, "bottom", 560, e.tempo and style.RED or PINK) end
  end)
  if state.streak > 1 then
    local size, color = 24 + math.min(state.streak, 20), state.streak < 10 and GOLD or PINK
    ui.panel({ anchor = "top_left", padding = 8, outline = color, focus = false }, function()
      ui.label(tr("{1} hits!", state.streak), { w = 4.4 * size, align = "center", text_size = size, font = "bold", color = color })
    end)
  end
  local text = state.phase == "PLAYING" and hint(zone)
  if text then
    ui.label(text, HINT)
  end
end)

on("draw", function()
  world.each("enemy", function(e)
    if e.injured and not e.boss then
      local x, y = draw.position(e)
      draw.rect(x - 24, y - e.height - 26, 48, 8, { color = INK, layer = "effects" })
      draw.rect(x - 22, y - e.height - 24, 44 * e.hp / e.max_hp, 4, { color = PINK, layer = "effects" })
    end
  end)
end)
