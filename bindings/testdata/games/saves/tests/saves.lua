local function slots()
  local names = {}
  for i, save in ipairs(game.saves()) do names[i] = save.slot end
  return table.concat(names, " ")
end

test("a game starts with no saves", function()
  assert(#game.saves() == 0)
end)

test("saves are listed newest first, with their labels and the time played", function()
  play.step(120)
  game.save(1, "By the <b>river</b> {1}")
  play.step(60)
  game.save("boss-2")
  play.step()
  local newest, oldest = unpack(game.saves())
  assert(slots() == "boss-2 1")
  assert(oldest.label == "By the <b>river</b> {1}" and oldest.seconds == 2 and oldest.when == "1970-01-01 00:00")
  assert(newest.label == "" and newest.seconds == 3)
  assert(play.events("game.saved")[2][1] == "boss-2")
end)

test("a game's own menu loads a save, and progress stays", function()
  game.save("a", "First")
  local gold = state.gold
  play.step(30)
  progress.visits = 5
  play.click("First")
  assert(state.gold <= gold + 1 and progress.visits == 5)
  play.step()
  assert(#play.events("game.loaded") == 1)
end)

test("a deleted save is gone, and loading it is an error that changes nothing", function()
  game.save("a")
  game.save("b")
  game.delete_save("a")
  play.step()
  assert(slots() == "b")
  local gold = state.gold
  game.load("a")
  play.step()
  assert(state.gold == gold + 1)
  assert(play.events("game.save_error")[1][2] == "there is no save in the slot a")
end)

test("a rewind takes saves in memory back with it", function()
  play.step(10)
  game.save("a")
  play.step(10)
  game.delete_save("a")
  play.step()
  play.rewind(5)
  play.step()
  assert(slots() == "a")
  play.rewind(10)
  play.step()
  assert(slots() == "")
  assert(#play.events("game.saved") == 1)
end)

test("a restart resets the time played, through a load too", function()
  play.step(600)
  game.restart()
  play.step(60)
  play.load(play.save())
  game.save("a")
  play.step()
  assert(game.saves()[1].seconds == 1)
end)

test("a slot's name is never a path", function()
  for _, name in ipairs { "../x", "a/b", "a.b", "", "Upper", ("x"):rep(41) } do
    local ok, why = pcall(game.save, name)
    assert(not ok and why:find("characters a to z"), name)
  end
end)

test("a tick cannot save without end", function()
  for _ = 1, 8 do game.save("a") end
  assert(select(2, pcall(game.save, "a")):find("at most 8 times"))
end)
