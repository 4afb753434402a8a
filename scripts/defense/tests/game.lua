local arena = require("tests.support.arena")
local board = require("board")

local function click_cell(column, row) play.click(require("board").place(column, row)) end

test("eight units are definitions, each with clips of several frames and a sound for each of its events", function()
  local count = 0
  for _, def in pairs(defs.unit) do
    count = count + 1
    for _, name in ipairs { "idle", "walk", "attack", "death" } do
      expect.truthy(defs.clip[def.clips[name]].frames >= 4, def.id .. " " .. name)
    end
    for _, id in pairs(def.clips) do
      for event in pairs(defs.clip[id].events or {}) do
        audio.play(def.sounds[event])
      end
    end
  end
  expect.equal(count, 8)
  expect.truthy(defs.unit.wolf.speed > 2 * defs.unit.goblin.speed and defs.unit.ogre.max_hp > 10 * defs.unit.goblin.max_hp)
end)

test("the pyromancer burns every enemy near the target, and no ally", function()
  local target, near, far, ally = arena.dummy("goblin", 250), arena.dummy("wolf", 310), arena.dummy("goblin", 330), arena.dummy("archer", 260)
  arena.put("pyromancer", 100)
  play.step(70)
  expect.equal({ target.hp, near.hp, far.hp, ally.hp }, { 968, 966, 1000, 1000 })
end)

test("an archer shoots whoever is nearest the keep", function()
  local archer, _, leader = arena.put("archer", 100), arena.walker("goblin", 110), arena.walker("goblin", 250)
  play.step()
  expect.equal(archer.target, leader)
end)

test("both maps have branching roads that all lead to the keep", function()
  for id, gates in pairs { meadow = { 2 }, frost = { 2, 3 } } do
    local x, y = board.place(board.find(defs.map[id], "H"))
    for gate, wanted in ipairs(gates) do
      local seen, count = {}, 0
      for _ = 1, 40 do
        local route = board.route(defs.map[id], gate, defs.unit.goblin, 0)
        expect.equal({ route[#route - 1], route[#route] }, { x, y })
        local key = table.concat(route, " ")
        count, seen[key] = count + (seen[key] and 0 or 1), true
      end
      expect.equal(count, wanted, id)
    end
  end
end)

test("waves are data, sent after a rest or when called", function()
  arena.amend([[patch("map", "meadow", { waves = { { { unit = "wolf", count = 3, gap = 0.5, delay = 1 } }, { { unit = "witch" } } } })]])
  play.click("meadow")
  play.click("next_wave")
  play.step(100)
  expect.equal({ state.wave, world.count("enemy"), world.first("enemy").def.id }, { 1, 2, "wolf" })
  play.press("next_wave")
  play.step(30)
  expect.equal({ state.wave, world.count("enemy") }, { 1, 3 })
  for _, wolf in ipairs(world.all("enemy")) do arena.kill(wolf) end
  expect.between(play.wait(function() return state.wave == 2 end, 700), 600, 602)
end)

test("placing costs gold and needs the right, free ground", function()
  play.click("meadow")
  click_cell(3, 5)
  expect.equal({ state.gold, world.first("player").def.id }, { 130, "warrior" })
  require("army").place(defs.unit.warrior, 3, 5)
  click_cell(4, 4)
  play.click("pyromancer")
  click_cell(4, 5)
  click_cell(4, 4)
  click_cell(4, 6)
  expect.equal({ state.gold, world.count("player"), #play.events("order_refused") }, { 20, 2, 4 })
end)

test("gold comes with time once the waves begin", function()
  play.click("meadow")
  play.step(120)
  expect.equal(state.gold, 180)
  play.press("next_wave")
  local before = state.gold
  play.step(120)
  expect.near(state.gold - before, 2 * tune.gold.income)
end)

test("a rest shows who comes next and the way, and cutting it short pays", function()
  play.click("meadow")
  expect.contains(play.texts(), "×6")
  expect.falsy(world.first("signpost").hidden)
  play.point("goblin@1")
  play.step(2)
  expect.contains(table.concat(play.texts()), "Health 95   Attack 20")
  play.press("next_wave")
  expect.truthy(world.first("signpost").hidden)
  play.step(450)
  for _, goblin in ipairs(world.all("enemy")) do arena.kill(goblin) end
  play.step(70)
  expect.contains(play.texts(), "×5")
  local before = state.gold
  play.press("next_wave")
  expect.near(state.gold - before, 9 * tune.gold.haste, 0.2)
end)

test("a click on a unit promotes and heals it, twice at most, and an edit still reaches it", function()
  play.click("meadow")
  click_cell(3, 5)
  local warrior = world.first("player")
  arena.hurt(warrior, 100)
  click_cell(3, 5)
  expect.equal({ warrior.rank, warrior.attack, warrior.hp, warrior.max_hp, state.gold }, { 1, 33, 390, 390, 90 })
  state.gold = 59
  click_cell(3, 5)
  state.gold = 500
  click_cell(3, 5)
  click_cell(3, 5)
  expect.equal({ warrior.rank, state.gold, rules.refund(warrior), #play.events("order_refused") }, { 2, 440, 90, 2 })
  arena.amend([[patch("unit", "warrior", { attack = 10, max_hp = 100 })]])
  warrior = world.first("player")
  expect.equal({ warrior.attack, warrior.hp }, { 20, 200 })
end)

test("a boss has a bar with his name, and music of his own", function()
  play.click("meadow")
  local ogre = arena.walker("ogre", 100)
  play.step(2)
  expect.contains(play.texts(), "Ogre King")
  expect.equal(play.music(), "siege.wav")
  arena.kill(ogre)
  play.step(2)
  expect.falsy(table.concat(play.texts()):find("Ogre King"))
end)

test("retreat frees the cell and refunds a part, less for wounds", function()
  play.click("meadow")
  click_cell(3, 5)
  arena.hurt(world.first("player"), 130)
  play.press_control("mouse_right")
  expect.equal({ state.gold, world.count("player") }, { 145, 0 })
  click_cell(3, 5)
  expect.equal(world.count("player"), 1)
end)

test("pause stops the battle and still takes orders, and double speed doubles it", function()
  play.click("meadow")
  play.press("next_wave")
  play.step(5)
  local goblin = world.first("enemy")
  local function walked()
    local from = goblin.x
    play.step(30)
    return goblin.x - from
  end
  expect.near(walked(), 28)
  play.click("double_speed")
  expect.near(walked(), 56)
  play.click("pause")
  click_cell(3, 5)
  expect.equal({ walked(), world.count("player"), #play.events("attack_started") }, { 0, 1, 0 })
  expect.contains(play.texts(), "Paused")
  play.press_control("p")
  expect.equal(world.speed, 2)
end)

test("with no input the keep falls, and playing again starts afresh (soak)", function()
  play.click("meadow")
  play.press("double_speed")
  play.wait(function() return game.outcome end, 6000)
  expect.equal({ game.outcome, state.phase, state.base_health, #play.events("keep_hit") }, { "lost", "DEFEAT", 0, 10 })
  play.step()
  play.click("Play again")
  play.step(300)
  expect.equal({ state.phase, state.base_health, state.wave, world.count("unit"), world.speed }, { "BATTLE", 10, 0, 0, 1 })
end)

test("beating the last wave is a victory, with stars that are kept", function()
  arena.amend([[patch("map", "meadow", { waves = { { { unit = "wolf" } } } })]])
  play.click("meadow")
  play.press("next_wave")
  play.wait(function() return state.phase == "VICTORY" end, 1000)
  expect.equal({ state.base_health, progress.stars.meadow, not game.outcome }, { 9, 2, true })
  play.step()
  play.click("Next map")
  expect.equal({ state.map.id, state.phase }, { "frost", "BATTLE" })
end)

test("a gamepad alone chooses a map, places, retreats, calls a wave and sets the pace", function()
  local function press(controls)
    for control in controls:gmatch("%S+") do play.press_control(control) end
  end
  press("pad_down pad_a")
  expect.equal({ state.map.id, world.count("player"), #play.events("order_refused") }, { "frost", 0, 0 })
  press("pad_a pad_rb stick_left pad_down pad_a")
  expect.equal({ require("army").at(10, 5).def.id, require("army").at(9, 6).def.id }, { "warrior", "archer" })
  press("pad_x pad_lb pad_lb pad_y pad_rt")
  expect.equal({ world.count("player"), state.card, state.wave, world.speed }, { 1, "pyromancer", 1, 2 })
  press("pad_lt")
  expect.equal(world.speed, 0)
end)

test("a hit shows a bar, a number, a flash and a recoil, and a shot its launch and impact", function()
  local goblin = arena.dummy("goblin", 250, { max_hp = 76 })
  arena.put("archer", 100)
  play.wait(function() return world.first("projectile") end)
  expect.equal(play.bursts(), { "launch" })
  play.wait(function() return goblin.hp < 76 end)
  local texts = {}
  for _, entity in ipairs(world.all()) do texts[#texts + 1] = entity.text end
  expect.equal({ goblin.bar.fill.w, goblin.bar.fill.hidden, texts }, { 24, false, { "19" } })
  expect.truthy(goblin.flash > 0.5 and goblin.origin_x > 0.5)
  expect.contains(play.bursts(), "sparks")
  play.step(15)
  expect.equal({ goblin.flash, goblin.origin_x, goblin.x }, { 0, 0.5, 250 })
end)

test("death plays a clip, and leaves nothing behind", function()
  local before, goblin = world.count(), arena.walker("goblin", 100)
  arena.kill(goblin)
  play.step(50)
  expect.equal({ goblin.clip, goblin.frame, goblin.x }, { "goblin.death", 23, 100 })
  play.step(20)
  expect.equal(world.count(), before)
end)

test("the range is previewed for a card over its ground, and for a unit under the pointer", function()
  play.click("meadow")
  play.click("archer")
  local function preview(column, row)
    play.point(board.place(column, row))
    play.step()
    return require("cursor").previewed()
  end
  expect.equal(preview(4, 4).range, 200)
  expect.equal(preview(3, 3), nil)
  play.press("card_1")
  click_cell(3, 5)
  play.press("card_2")
  expect.equal(preview(3, 5).range, 66)
end)

test("debug keys spawn a melee unit, a ranged unit and a healer, and clear the field", function()
  play.click("meadow")
  play.press("next_wave")
  local ids = {}
  for i, key in ipairs { "7", "8", "9" } do
    play.point(board.place(i + 9, 2))
    play.press_control(key)
    ids[i] = require("army").at(i + 9, 2).def.id
  end
  expect.equal({ ids, world.count("enemy"), state.gold >= 180 }, { { "warrior", "archer", "healer" }, 1, true })
  play.press_control("0")
  expect.equal({ world.count("unit"), rules.stars() }, { 0, 0 })
end)

test("the debug keys can be switched off", { set = { debug_keys = false } }, function()
  play.click("meadow")
  play.press_control("7")
  expect.equal(world.count("unit"), 0)
end)

test("a battle goes on when the mod of a unit in mid-swing is switched off, and on again", { mods = { "example_duelist" } }, function()
  arena.put("example_duelist.duelist", 130)
  arena.walker("goblin", 100)
  play.step(5)
  play.switch_mod("example_duelist", false)
  play.step(120)
  expect.equal(world.first("enemy").hp, 1000)
  play.switch_mod("example_duelist", true)
  play.step(60)
  expect.truthy(world.first("enemy").hp < 1000)
end)

test("an edit to the map shows in the running battle, and a plain reload changes nothing", function()
  play.click("meadow")
  click_cell(3, 5)
  play.press("next_wave")
  play.step(150)
  local hash, marks, rows = play.hash(), world.count("mark"), {}
  play.reload()
  expect.equal(play.hash(), hash)
  for i, line in ipairs(defs.map.meadow.rows) do rows[i] = ("%q"):format(i == 2 and ("o"):rep(20) or line) end
  arena.amend(('patch("map", "meadow", { rows = { %s } })'):format(table.concat(rows, ", ")))
  expect.equal({ world.count("mark"), world.count("keep"), world.count("player") }, { marks + 20, 1, 1 })
end)
