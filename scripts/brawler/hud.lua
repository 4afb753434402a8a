-- Health, the clock, the wave, and a hint for each move when the player first needs it.
local style = require("style")
local zones = require("lib.action.zones")

local INK, GOLD, PINK = style.INK, style.GOLD, style.PINK

-- Widgets are sized for their English text, so these leave extra room for a translation.
local WAVE = { anchor = "top", w = 400, align = "center", text_size = 26, font = "bold", color = GOLD, outline = INK }
local HINT = { anchor = "bottom", w = 1100, align = "center", text_size = 24, color = style.WHITE, outline = INK }

---@param e Entity
---@param anchor "top_left"|"bottom"
---@param width number
---@param color string
local function vitals(e, anchor, width, color)
  ui.panel({ anchor = anchor, layout = "row", padding = 8, focus = false }, function()
    ui.image(e.face or ("characters/%s_face.png"):format(e.look))
    ui.group({ gap = 4 }, function()
      ui.label(("%s  %d / %d"):format(e.name or e.look, math.ceil(e.hp), e.max_hp), { text_size = 19, font = "bold" })
      ui.bar(e.hp / e.max_hp, { w = width, h = 16, color = color })
    end)
  end)
end

---@param zone? Zone
---@return string?
local function hint(zone)
  local pad = input.device == "gamepad"
  if not state.last_zone then
    return pad and tr("Stick: run     A: jump     X: punch") or tr("Arrows: run     Space: jump     J: punch")
  elseif not zone then
    return nil
  elseif zone == state.zones[1] and zone.waves.number <= 1 then
    return tr("Punch three times for an uppercut. Punch in the air for a kick.")
  elseif zone == state.zones[1] then
    return tr("Nothing stops a bruiser's charge: jump over it.")
  elseif state.hero.y < zone.plan.entrance.y - 100 and mover.ground(state.hero) then
    return tr("Drop from a platform: down and jump")
  end
end

on("ui", function()
  local hero, zone = state.hero, zones.locked()
  vitals(hero, "top_left", 280, hero.hp > hero.max_hp * 0.3 and style.CYAN or style.RED)
  ui.label(style.clock(state.seconds), { anchor = "top_right", text_size = 28, font = "bold", outline = INK })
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
