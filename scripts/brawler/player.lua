-- Turns input into the heroes' moves.
local combo = require("lib.action.combo")
local fighter = require("lib.action.fighter")
local heroes = require("heroes")
local jump = require("lib.action.jump")

on("start", function()
  state.hero = fighter.spawn(defs.fighter.hero, state.stage.spawn.x, state.stage.spawn.y)
  state.hero:set_tag("player", true)
end)

---@param hero Entity
---@param player Player
---@param dt number
local function control(hero, player, dt)
  local playing = state.phase == "PLAYING"
  local direction = playing and player.axis("left", "right") or 0
  local jumps = playing and player.pressed("jump")
  if jumps and player.down("down") and hero.stance == "free" and mover.drop(hero) then
    jumps, hero.jump_grace = false, nil
  end
  -- A jump may cut short the recovery of a punch, so that the player can always dodge an enemy's attack.
  local recovering = hero.swing ~= nil and hero.swing.spent == true
  local rose = hero.jump_rising
  jump.step(hero, { pressed = jumps, held = player.down("jump"), able = hero.stance == "free" or recovering }, tune.jump, dt)
  if recovering and hero.jump_rising and not rose then fighter.free(hero) end
  if combo.step(hero, playing and player.pressed("attack"), tune.combo, dt) or hero.stance == "free" then
    fighter.face(hero, direction)
  end
  if hero.stance == "free" or hero.stance == "attacking" and not mover.ground(hero) then
    jump.run(hero, direction, tune.run, dt)
  end
end

on("update", function(dt)
  for number, hero in ipairs(heroes.all()) do
    control(hero, input.player(number), dt)
  end
end)
