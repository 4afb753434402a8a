local function scenes() return require("lib.scenes") end
local CUT = { transition = "cut" }

for _, transition in ipairs { "fade", "wipe", "blinds" } do
  test(transition .. " covers the screen when the scene changes, and lasts through a save", function()
    state.transition = transition
    play.click("Play")
    play.press("ui_accept")
    play.load(play.save())
    play.wait(function() return scenes().current() == "level" end, 6)
    play.point(1279, 719)
    play.step()
    expect.truthy(ui.hovered())
    play.wait(function() return not scenes().changing() end, 6)
    play.step()
    expect.equal({ state.log, ui.hovered() }, { { "left title", "level 7" } })
  end)
end

test("a scene takes its entities and timers with it, except the lasting ones", function()
  scenes().go("level", CUT, 1)
  play.step()
  scenes().go("title", CUT)
  play.step(320)
  expect.equal({ #world.all("rock"), #world.all("hero"), state.log }, { 0, 1, { "left title", "level 1" } })
end)

test("a pushed scene holds the one under it, and hands back a result", function()
  scenes().go("level", CUT, 1)
  play.step()
  local _, level = scenes().current()
  scenes().push("shop", CUT)
  play.step(10)
  expect.equal({ level.ticks, #world.all("shelf") }, { 1, 1 })
  scenes().pop(CUT, "rope")
  play.step()
  expect.equal({ level.ticks, #world.all("shelf"), #world.all("rock"), state.log[3] }, { 2, 0, 1, "bought rope" })
end)

test("a misspelt scene or transition is refused", function()
  expect.fails(function() scenes().go("levle") end, 'there is no scene "levle"')
  expect.fails(function() scenes().go("level", { transition = "fad" }) end, 'there is no transition "fad"')
end)
