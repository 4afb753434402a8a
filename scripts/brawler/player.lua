-- Turns input into the hero's moves.
local combo = require("lib.action.combo")
local fighter = require("lib.action.fighter")
local jump = require("lib.action.jump")

on("start", function()
  state.hero = fighter.spawn(defs.fighter.hero, state.stage.spawn.x, state.stage.spawn.y)
  state.hero:set_tag("player", true)
end)

on("update", function(dt)
  local hero, playing = state.hero, state.phase == "PLAYING"
  local direction = playing and input.axis("left", "right") or 0
  local jumps = playing and input.pressed("jump")
  if jumps and input.down("down") and hero.stance == "free" and mover.drop(hero) then
    jumps, hero.jump_grace = false, nil
  end
  -- A jump may cut short the recovery of a punch, so that the player can always dodge an enemy's attack.
  local recovering = hero.swing ~= nil and hero.swing.spent == true
  local rose = hero.jump_rising
  jump.step(hero, { pressed = jumps, held = input.down("jump"), able = hero.stance == "free" or recovering }, tune.jump, dt)
  if recovering and hero.jump_rising and not rose then fighter.free(hero) end
  if combo.step(hero, playing and input.pressed("attack"), tune.combo, dt) or hero.stance == "free" then
    fighter.face(hero, direction)
  end
  if hero.stance == "free" or hero.stance == "attacking" and not mover.ground(hero) then
    jump.run(hero, direction, tune.run, dt)
  end
end)
