-- On the first floor, one hint at a time teaches the controls. Each goes once the player has done it.
local pace = require("pace")
local style = require("show.style")

local TOUCH_HINTS = { attack = "pick", dash = "boots", use = "potion" }

---@param action string
---@return string
local function key(action)
  if #state.heroes > 1 then return input.player(1).icon(action) .. " / " .. input.player(2).icon(action) end
  if input.device ~= "touch" then return input.icon(action) end
  return ui.markup(("[icon=items#%d]"):format(select(2, style.icon { icon = TOUCH_HINTS[action] })))
end

---@return string?
local function hint()
  local learned, hero = state.show.learned, state.heroes[1]
  if not learned.walk then return tr("{1} Walk", input.icon("up", "left", "down", "right")) end
  if not learned.attack then return key("attack") .. " " .. tr("Attack") end
  if not learned.dash then return key("dash") .. " " .. tr("Dash through danger") end
  if hero.hp < hero.max_hp / 2 and hero.chosen == "potion" then return key("use") .. " " .. tr("Drink a potion") end
  if not learned.dig and state.seconds < 40 then return tr("Strike rock to dig. Gold glints in it.") end
  if state.braziers_lit == 0 then return tr("Follow the arrow, and light {1} braziers", state.braziers_needed) end
  if not learned.pack and state.braziers_lit == 1 and input.device ~= "touch" then
    return tr("{1} Pack    {2} Next item", input.icon("pack"), input.icon("cycle"))
  end
end

on("posed", function(thing, pose)
  if pose == "walk" and thing.kind == "hero" then state.show.learned.walk = true end
end)

for event, lesson in pairs { swung = "attack", dashed = "dash", dug = "dig", menu_opened = "pack" } do
  on(event, function() state.show.learned[lesson] = true end)
end

on("draw", function()
  if state.phase ~= "playing" or pace.waiting() then return end
  local absent = #state.heroes > 1 and not input.player(2).connected
  local text = absent and tr("Player 2: press {1} or a button on your gamepad", input.player(2).icon("attack")) or state.depth == 1 and hint()
  if text then style.write(text, game.width / 2, game.height - (state.boss and 44 or 18)) end
end)

-- A finger gets only the buttons that would do something.
on("ui", function()
  if input.device ~= "touch" then return end
  if state.phase ~= "playing" or pace.waiting() then return input.hide_touch() end
  local hero = state.heroes[1]
  if not hero.near then input.hide_touch("interact") end
  if not hero.chosen then input.hide_touch("use", "cycle") end
end)
