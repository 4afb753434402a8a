local run = require("run")
local style = require("show.style")

local function begin()
  run.begin { seed = "show" }
  play.step(2)
  return state.heroes[1]
end

local function loop_of(path)
  local loudest
  for _, loop in ipairs(play.loops()) do
    if loop.path == path and (not loudest or loop.volume > loudest.volume) then loudest = loop end
  end
  return loudest
end

test("a lit brazier crackles from its own side, until the floor is left", function()
  local hero, brazier = begin(), world.first("brazier")
  world.clear("monster")
  rules.use_place(brazier, hero)
  play.step()
  camera.follow()
  camera.bounds()
  camera.x, camera.y = brazier.x - 80, brazier.y
  play.step()
  expect.between(loop_of("brazier.wav").pan, 0.1, 1)
  require("floor").enter(2)
  play.step(2)
  expect.falsy(loop_of("brazier.wav"))
end)

test("the swarm hums while it lives", function()
  local hero = begin()
  require("monsters.swarm").hatch(hero.x, hero.y, 5)
  play.wait(function() return loop_of("swarm.wav") end, 30)
  world.clear("mite")
  play.wait(function() return not loop_of("swarm.wav") end, 30)
end)

test("the music follows the heroes from the title to the keeper", function()
  expect.equal(play.music(), "music_title.wav")
  local hero = begin()
  play.wait(function() return play.music() == "music_caves.wav" end, 30)
  require("floor").enter(2)
  hero.x, hero.y = world.first("keeper").x, world.first("keeper").y + 14
  play.wait(function() return play.music() == "music_shop.wav" end, 30)
end)

test("the fog hides a monster that is out of view, and shows one that is near", function()
  local hero = begin()
  local near = require("monsters.spawn").spawn("toad", hero.x + 20, hero.y)
  play.step(20)
  expect.equal(near.alpha, 1)
  local far = world.in_circle(hero.x, hero.y, 1e4, "monster")
  expect.equal(far[#far].alpha, 0)
end)

test("every item and boon has a picture of its own", function()
  local owners = {}
  for _, kind in ipairs { "item", "boon" } do
    for id, def in pairs(defs[kind]) do
      local _, frame = style.icon(def)
      expect.falsy(owners[frame], id)
      owners[frame] = id
    end
  end
end)
