local stage = require("tests.support.stage")
local BARE = stage.BARE

test("items, tools and resources inherit", BARE, function()
  local ore, hatchet, granite = defs.item.iron_ore, defs.item.hatchet, defs.resource.granite
  expect.equal({ ore.id, ore.icon, ore.category, ore.weight, ore.stackable, ore.stack_limit },
    { "iron_ore", "icons/iron_ore.png", "material", 1.5, true, 10 })
  expect.equal({ hatchet.category, hatchet.stackable, hatchet.tool_type, hatchet.damage }, { "tool", false, "axe", 2 })
  expect.equal({ granite.hp, granite.tool_type, granite.drops[2] }, { 6, "pickaxe", { item = "iron_ore", chance = 0.3 } })
end)

test("a new tool and a new resource need only their definitions", BARE, function()
  stage.extend([[
    define("item", "maul", { extends = "pickaxe", name = "Maul", tool_type = "maul", damage = 5 })
    define("resource", "geode", { extends = "granite", hp = 10, tool_type = "maul", drops = { { item = "iron_ore", count = 7 } } })]])
  local geode = stage.plant("geode")
  stage.hold("maul")
  stage.use_up(geode, "swing")
  expect.equal(#play.events("resource_hit"), 2)
  expect.equal(stage.count("iron_ore"), 7)
end)

for _, case in ipairs({
  { "palm", "hatchet", 4, { wood = { 3, 4 } } },
  { "sandstone", "pickaxe", 2, { stone = { 2, 3 } } },
  { "granite", "pickaxe", 3, { stone = { 3, 5 } } },
  { "iron_rock", "pickaxe", 5, { iron_ore = { 2, 3 }, stone = { 1, 2 } } },
  { "bush", "hand", 1, { berries = { 1, 3 }, fibre = { 2, 3 } } },
  { "loose_stone", "hand", 1, { stone = { 1, 1 } } },
  { "loose_stick", "hand", 1, { stick = { 1, 1 } } },
}) do
  local id, tool, blows, gives = unpack(case)
  test(("%s gives its drops to the %s"):format(id, tool), BARE, function()
    local resource = stage.plant(id)
    stage.hold(tool ~= "hand" and tool or nil)
    stage.use_up(resource, tool == "hand" and "interact" or "swing")
    expect.equal(#play.events("resource_hit"), blows)
    expect.equal(play.events("resource_depleted")[1][3], defs.item[tool])
    for item, range in pairs(gives) do
      expect.between(stage.count(item), range[1], range[2], item)
    end
  end)
end

for _, tool in ipairs({ "hatchet", "pickaxe" }) do
  test("the blow of the " .. tool .. " lands on the hit frame of the shared swing", BARE, function()
    local resource = stage.plant(tool == "hatchet" and "palm" or "granite")
    stage.hold(tool)
    play.press("swing")
    expect.equal(state.player.clip, "swing_right")
    local hit_frame = 2 * 15 + defs.clip.swing_right.frames[defs.clip.swing_right.events.hit + 1]
    while state.player.frame ~= hit_frame do
      expect.equal(resource.hp, resource.def.hp)
      play.step()
    end
    expect.equal(resource.hp, resource.def.hp - 2)
    play.step(60)
    expect.equal(#play.events("resource_hit"), 1)
  end)
end

for _, case in ipairs({ { "palm", "pickaxe", "Stone hatchet" }, { "granite", false, "Stone pickaxe" }, { "bush", "hatchet", "Bare hand" } }) do
  test("the wrong tool gets nothing from " .. case[1] .. ", and the right one is shown", BARE, function()
    local resource = stage.plant(case[1])
    stage.hold(case[2])
    stage.act("swing")
    expect.equal(resource.hp, resource.def.hp)
    expect.equal(stage.slots(state.player.backpack), "")
    expect.contains(world.first("words").text, "Needs: " .. case[3])
  end)
end

test("the prompt names the tool that is needed, and its slot once it is in the hotbar", BARE, function()
  stage.plant("palm")
  play.step()
  expect.contains(play.texts(), "Palm: needs Stone hatchet")
  inventory.add(state.player.hotbar, "pickaxe")
  inventory.add(state.player.hotbar, "hatchet")
  play.step()
  expect.contains(play.texts(), "Palm: choose Stone hatchet, in slot 2")
  play.press_control("2")
  expect.contains(play.texts(), "Strike: Palm")
end)

test("a held button swings again and again", BARE, function()
  local palm = stage.plant("palm")
  stage.hold("hatchet")
  play.hold_control("space")
  play.wait(function() return palm.depleted end, 120)
  expect.equal(#play.events("tool_swung"), 4)
end)

test("harvest_drops rolls amounts and chances", BARE, function()
  local granite, ores, stones = stage.plant("granite"), 0, {}
  for _ = 1, 2000 do
    local rolled = rules.harvest_drops(granite, defs.item.pickaxe)
    stones[rolled[1].count] = rolled[1].item
    if rolled[2] then
      expect.equal(rolled[2], { item = "iron_ore", count = 1 })
      ores = ores + 1
    end
  end
  expect.equal(stones, { [3] = "stone", [4] = "stone", [5] = "stone" })
  expect.near(ores / 2000, 0.3, 0.04)
end)

test("what harvest_drops returns is what is given", BARE, function()
  stage.extend([[wrap("harvest_drops", function(_, resource, tool) return { { item = "wood", count = #resource.def.id + #tool.id } } end)]])
  stage.plant("bush")
  stage.act("interact")
  expect.equal(stage.slots(state.player.backpack), "1:wood*8")
end)

test("E acts on the first thing along the ray, which shows a prompt", BARE, function()
  local far, near, behind = stage.plant("loose_stone", 22), stage.plant("loose_stick", 12), stage.plant("loose_stone", -11)
  play.step()
  expect.contains(play.texts(), "Pick: Stick")
  play.press_control("e")
  play.step(40)
  expect.equal({ near.depleted, far.depleted or false, behind.depleted or false }, { true, false, false })
  expect.contains(play.texts(), "Pick: Stone")
end)

test("nothing out of reach is acted on", BARE, function()
  stage.plant("loose_stone", 32)
  play.press("interact")
  expect.falsy(state.player.busy)
end)

test("picking plays the gather clip and then gives the items", BARE, function()
  stage.plant("loose_stone")
  play.press("interact")
  expect.equal(state.player.clip, "gather_right")
  play.wait(function()
    return #play.events("clip_finished") > 0 or expect.equal(stage.count("stone"), 0)
  end)
  expect.equal(stage.count("stone"), 1)
end)

test("the chest and anything else use the same interaction", BARE, function()
  stage.extend([[define("interaction", "bell", { prompt = function() return "Ring" end, act = function(bell) bell.rung = true end })]])
  local bell = world.spawn{ x = stage.player().x + 15, y = 460, body = { type = "static", radius = 3 }, tags = { "interactable" } }
  bell.interaction = "bell"
  play.press("interact")
  expect.contains(play.texts(), "Ring")
  expect.truthy(bell.rung)
  stage.face_chest()
  play.step()
  expect.contains(play.texts(), "Open the chest")
  play.press("interact")
  expect.equal(state.harvest_screen.chest, state.chest)
end)

test("each blow throws particles, and a palm topples, lies for 10 s and dissolves alone", BARE, function()
  local palm = stage.plant("palm")
  stage.hold("hatchet")
  stage.use_up(palm, "swing")
  expect.equal(play.bursts(), { "splinters", "splinters", "splinters", "splinters" })
  local fallen = world.first("fallen")
  expect.between(fallen.angle, 1, 60, "it is falling away from the castaway")
  play.wait(function() return #play.events("fallen_landed") > 0 end)
  expect.equal(fallen.angle, 84)
  local landed = game.tick
  stage.use_up(stage.plant("palm"), "swing")
  play.wait(function() return fallen.shader end, 700)
  expect.near(game.tick - landed, 600, 1)
  play.step(59)
  expect.equal(fallen.shader, "dissolve.kage")
  expect.near(fallen.uniforms.Dissolve, 0.5)
  local other = world.all("fallen")[2]
  expect.equal({ other.shader or false, other.uniforms }, { false, {} })
  play.step(60)
  expect.equal(world.all("fallen"), { other })
end)

for id, action in pairs({ granite = "swing", bush = "interact" }) do
  test("" .. id .. " bursts into bodies cut from its sprite, which are cleaned up", BARE, function()
    world.clear("banner")
    local resource, before = stage.plant(id), world.count()
    stage.hold("pickaxe")
    stage.use_up(resource, action)
    local pieces = world.all("piece")
    expect.equal(#pieces, 9)
    expect.truthy(resource.hidden and not resource.body)
    play.step(20)
    for _, piece in ipairs(pieces) do
      expect.equal({ piece.sprite, piece.body.type, piece.body.shape }, { resource.sprite, "dynamic", "polygon" })
      expect.between(math.sqrt((piece.x - resource.x) ^ 2 + (piece.y - resource.y) ^ 2), 12, 60)
    end
    play.step(100)
    expect.equal(world.count(), before)
  end)
end
