for _, mirrored in ipairs { true, false } do
  test(mirrored and "a returned hex strikes the ogre" or "without the mod, it strikes the witch", function()
    play.switch_mod("example_mirror", mirrored)
    play.click("Start")
    local combat, hero = require("lib.combat"), game.state.hero
    hero.x, hero.y = 800, 900
    local witch = combat.spawn(defs.unit.witch, 1020, 900)
    local ogre = combat.spawn(defs.unit.ogre, 900, 700)
    play.hold("shield")
    play.wait(function() return #play.events("damaged") > 0 end)
    expect.equal(play.events("damaged")[1][1], mirrored and ogre or witch)
  end)
end
