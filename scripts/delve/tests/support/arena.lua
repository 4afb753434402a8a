-- A bare room in which a test sets up what it needs.
local arena = { X = 600, Y = 424 }

---Begins a run, and returns its first hero. `depth` picks the floor.
function arena.begin(options)
  options = options or {}
  require("run").begin { seed = options.seed or "test", players = options.players }
  if options.depth then require("floor").enter(options.depth) end
  play.step()
  return state.heroes[1]
end

---Like `begin`, in an empty room of 25 by 15 cells whose middle is at X, Y.
function arena.room(options)
  local hero = arena.begin(options)
  for _, tag in ipairs { "monster", "place", "trap", "ball" } do world.clear(tag) end
  state.cave:fill(1, 5, 5, 72, 50):fill(0, 25, 19, 25, 15)
  require("hero.party").gather(arena.X, arena.Y)
  play.step()
  play.forget()
  return hero
end

---Spawns a monster at an offset from the middle. With `dummy`, it never acts and has much health.
function arena.monster(id, dx, dy, dummy)
  local monster = require("monsters.spawn").spawn(id, arena.X + dx, arena.Y + dy)
  if dummy then
    monster.hp, monster.max_hp, monster.poise = 1000, 1000, 1e6
    monster:set_tag("awake")
  else
    require("monsters.mind").wake(monster)
  end
  return monster
end

function arena.place(id, dx, dy, fields)
  return require("places.spawn").spawn(id, arena.X + dx, arena.Y + dy, random.new(1), fields)
end

function arena.give(hero, id, count)
  local pack = require("items.pack")
  pack.add(hero, id, count)
  if defs.item[id].slot then pack.wear(hero, defs.item[id]) else pack.choose(hero, id) end
end

function arena.wait_for(event, ticks)
  play.wait(function() return #play.events(event) > 0 end, ticks)
  return unpack(play.events(event)[1])
end

---Whether time passes in the next tick.
function arena.runs()
  local timer = after(10, function() end)
  play.step()
  return timer:remaining() < 10
end

---Clicks through lines of dialogue until there are choices, or it has closed.
function arena.read_on()
  for _ = 1, 40 do
    play.step(2)
    if not require("lib.dialogue").is_open() or ui.focused() == "dialogue choice 1" then return end
    play.press("ui_accept")
  end
  error("the dialogue does not go on")
end

function arena.answer(number)
  arena.read_on()
  play.click("dialogue choice " .. number)
end

---The state of play. A reload builds the scenery again, which changes the hash but must change none of this.
local function summary()
  local list = { state.oil, state.gold, state.seconds }
  for _, thing in ipairs(world.all()) do
    if thing.kind then list[#list + 1] = { thing.kind, thing.x, thing.y, thing.hp, thing.pose } end
  end
  return list
end

---Checks that a save, and a reload, give the same next ticks as playing on does.
function arena.expect_lasting(ticks, act)
  local function play_on()
    if act then act() end
    play.step(ticks)
    return play.hash(), summary()
  end
  local save = play.save()
  local hash, wanted = play_on()
  play.load(save)
  expect.equal(play_on(), hash, "after a load")
  play.load(save)
  play.reload()
  expect.equal(select(2, play_on()), wanted, "after a reload")
end

return arena
