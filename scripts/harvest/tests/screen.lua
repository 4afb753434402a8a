local stage = require("tests.support.stage")
local BARE = stage.BARE

-- Longer than the 0.2 s in which a press can become a double press.
local PAUSE = 13

local function stock()
  inventory.add(state.player.backpack, "wood", 17)
  inventory.add(state.player.backpack, "stone", 5)
  inventory.add(state.player.backpack, "hatchet")
end

local function backpack() return stage.slots(state.player.backpack) end
local function hotbar() return stage.slots(state.player.hotbar) end

local function pad(...)
  for _, button in ipairs({ ... }) do
    play.press_control("pad_" .. button)
    play.step(PAUSE)
  end
end

local function twice(control, gap)
  play.press_control(control)
  play.step(gap or 4)
  play.press_control(control)
  play.step(PAUSE)
end

local function lift(id)
  play.point(id)
  play.hold_control("mouse_left")
  play.step(2)
  play.point(640, 360)
  play.step(2)
end

local function drag(id, ...)
  lift(id)
  play.point(...)
  play.step()
  play.release()
  play.step(PAUSE)
end

test("the screen shows counts, the total weight and tooltips", BARE, function()
  stock()
  stage.face_chest()
  play.press("interact")
  play.point("backpack:2")
  play.step()
  for _, text in ipairs({ "Chest", "Backpack", "Hotbar", "10", "7", "5", "Total weight: 40.5 kg", "Wood", "Material · 14.0 kg" }) do
    expect.contains(play.texts(), text)
  end
  play.point("backpack:4")
  play.step()
  expect.contains(play.texts(), "Damage: 2")
end)

test("the mouse drags to move, merge, swap and drop", BARE, function()
  stock()
  stage.face_chest()
  play.press("interact")
  drag("backpack:4", "hotbar:2")
  drag("backpack:1", "backpack:2")
  expect.equal({ backpack(), hotbar() }, { "1:wood*7 2:wood*10 3:stone*5", "2:hatchet*1" })
  drag("backpack:3", "chest:1")
  expect.equal({ backpack(), stage.slots(state.chest) }, { "1:wood*7 2:wood*10 3:berries*2", "1:stone*5" })
  drag("backpack:1", "craft:raft")
  drag("backpack:2", 1270, 710)
  expect.equal({ backpack(), stage.on_ground("wood") }, { "1:wood*7 3:berries*2", 10 })
  expect.falsy(state.harvest_screen.selected)
end)

test("the mouse splits a stack and places one at a time", BARE, function()
  stock()
  play.press("inventory")
  play.point("backpack:1")
  play.press_control("mouse_right")
  play.point("hotbar:1")
  play.press_control("mouse_right")
  play.click("hotbar:2")
  play.step(PAUSE)
  expect.equal({ backpack(), hotbar() }, { "1:wood*5 2:wood*7 3:stone*5 4:hatchet*1", "1:wood*1 2:wood*4" })
end)

test("a slow drag of half a stack moves that half", BARE, function()
  stock()
  play.press("inventory")
  play.point("backpack:1")
  play.press_control("mouse_right")
  play.hold_control("mouse_left")
  play.step(40)
  drag("backpack:1", "hotbar:1")
  expect.equal(hotbar(), "1:wood*5")
end)

test("more recipes than fit are shown a page at a time", BARE, function()
  stage.extend([[for i = 1, 3 do define("recipe", "free" .. i, { makes = "wood", count = i, ingredients = {} }) end]])
  play.press("inventory")
  play.click("more_recipes")
  play.click("craft:free3")
  expect.equal(backpack(), "1:wood*3")
end)

test("number keys, the wheel, shoulder buttons and a click pick the hotbar slot", BARE, function()
  for _, step in ipairs({ { "5", 5 }, { "wheel_down", 6 }, { "pad_rb", 7 }, { "1", 1 }, { "wheel_up", 8 }, { "pad_lb", 7 } }) do
    play.press_control(step[1])
    expect.equal(state.player.chosen, step[2], step[1])
  end
  play.click("hotbar:3")
  expect.equal({ state.player.chosen, #play.events("tool_swung") }, { 3, 0 })
end)

test("a slot dropped on itself, and closing in mid-drag, change nothing", BARE, function()
  stock()
  local before = backpack()
  play.press("inventory")
  drag("backpack:2", "backpack:2")
  for _, key in ipairs({ "tab", "escape" }) do
    lift("backpack:1")
    expect.equal(ui.dragging(), "backpack:1")
    play.press_control(key)
    expect.falsy(state.harvest_screen)
    play.press("inventory")
    play.point("backpack:9")
    play.release()
    play.step(PAUSE)
  end
  expect.equal({ backpack(), world.count("pile") }, { before, 0 })
end)

test("a gamepad alone moves, merges, swaps, splits, sends, drops, crafts and uses the chest", BARE, function()
  stock()
  inventory.add(state.player.backpack, "fibre", 2)
  stage.face_chest()
  pad("y")
  expect.equal(ui.focused(), "backpack:1")
  expect.contains(play.texts(), "Palm logs. They float.")
  pad("a", "right", "a")
  expect.equal(backpack(), "1:wood*7 2:wood*10 3:stone*5 4:hatchet*1 5:fibre*2", "merge")
  pad("a", "right", "a")
  expect.equal(backpack(), "1:wood*7 2:stone*5 3:wood*10 4:hatchet*1 5:fibre*2", "swap")
  pad("x", "down", "a")
  expect.equal(backpack(), "1:wood*7 2:stone*5 3:wood*5 4:hatchet*1 5:fibre*2 11:wood*5", "split")
  pad("a", "down", "down", "a")
  expect.equal(hotbar(), "3:wood*5", "move")
  pad("a", "b")
  expect.truthy(state.harvest_screen and not state.harvest_screen.selected, "B cancels before it closes")
  pad("lt")
  expect.equal({ hotbar(), stage.on_ground("wood") }, { "", 5 }, "drop")
  pad("up", "up", "up", "right")
  twice("pad_a")
  expect.equal(hotbar(), "1:hatchet*1", "send")
  pad("right", "right", "right", "right", "right")
  expect.equal(ui.focused(), "craft:hatchet")
  pad("down", "a")
  expect.equal(hotbar(), "1:hatchet*1 2:pickaxe*1", "craft")
  pad("b", "rb")
  expect.equal(require("lib.harvest.tools").held(state.player), defs.item.pickaxe)
  world.clear("pile")
  pad("a")
  expect.equal(ui.focused(), "chest:1")
  expect.falsy(state.harvest_screen.selected, "the press that opened the chest selects nothing")
  twice("pad_a")
  expect.equal({ stage.slots(state.chest), stage.count("berries") }, { "", 2 })
  pad("down", "down", "a", "up", "a", "b")
  expect.equal(stage.slots(state.chest), "9:wood*7")
  expect.falsy(state.harvest_screen)
end)

test("the screen opens with a slot focused, wherever the focus was before", BARE, function()
  pad("y", "left")
  expect.contains(ui.focused(), "craft:")
  pad("y", "y")
  expect.equal(ui.focused(), "backpack:1")
end)

for _, control in ipairs({ "mouse_left", "pad_a", "enter" }) do
  test("a double press of " .. control .. " sends a stack across, and is no single press", BARE, function()
    stock()
    stage.face_chest()
    local function send(id)
      play.point(id)
      play.step()
      twice(control, 10)
      expect.falsy(state.harvest_screen.selected)
    end
    play.press("inventory")
    send("backpack:3")
    expect.equal({ backpack(), hotbar() }, { "1:wood*10 2:wood*7 4:hatchet*1", "1:stone*5" })
    send("hotbar:1")
    expect.equal({ backpack(), hotbar() }, { "1:wood*10 2:wood*7 3:stone*5 4:hatchet*1", "" })
    play.press("inventory")
    play.press("interact")
    send("backpack:1")
    send("chest:1")
    expect.equal({ backpack(), stage.slots(state.chest) }, { "1:berries*2 2:wood*7 3:stone*5 4:hatchet*1", "2:wood*10" })
  end)
end

test("two presses more than 0.2 s apart select and let go", BARE, function()
  stock()
  play.press("inventory")
  twice("pad_a", 11)
  expect.equal({ hotbar(), state.harvest_screen.selected or false }, { "", false })
end)

test("two quick clicks on different slots select and place", BARE, function()
  stock()
  play.press("inventory")
  play.click("backpack:3")
  play.click("hotbar:5")
  play.step(PAUSE)
  expect.equal({ hotbar(), state.harvest_screen.selected or false }, { "5:stone*5", false })
end)

test("restless hands on the screen make and lose nothing (soak)", BARE, function()
  stock()
  local controls = { "mouse_left", "mouse_left", "mouse_left", "mouse_right", "pad_a", "pad_a", "pad_x", "pad_down", "pad_right", "pad_b", "q" }
  for step = 1, 3000 do
    if not state.harvest_screen then
      require("lib.harvest.screen").open(state.player, step % 2 == 0 and state.chest or nil)
      play.step()
    end
    local control = controls[math.random(#controls)]
    play.hold_control(control, control == "q" and math.floor(math.random() + 0.05) or math.random(0, 1))
    if step % 3 == 0 then
      play.point(("%s:%d"):format(math.random(3) == 1 and "hotbar" or "backpack", math.random(5)))
    end
    play.step()
    if step % 500 == 0 then
      play.reload()
    end
    local all = { state.chest, state.player.backpack, state.player.hotbar, unpack(world.all("pile")) }
    for item, count in pairs({ wood = 17, stone = 5, hatchet = 1, berries = 2 }) do
      expect.equal(inventory.count(all, item), count, item)
    end
  end
  expect.between(#play.events("stack_moved"), 20, 3000)
end)
