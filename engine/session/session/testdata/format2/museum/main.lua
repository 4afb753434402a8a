-- What format 2 added is in use here, with values other than its defaults. The files beside this folder were written from it, in a window.
define("sheet", "strip", { file = "a.json" })
define("font", "own", { file = "a.fnt", crisp = true })
define("layer", "front", { order = 1 })
define("audio_bus", "voices", { ducks = { music = 0.5 } })
define("clip", "bend", { file = "a.gltf", loop = true })
define("clip", "lean", { file = "a.gltf", loop = true })
define("model", "figure", { parts = { { file = "a.gltf" } } })

local Purse = {}
Purse.__index = Purse
function Purse:add(coins) self.coins = self.coins + coins end

local function counter(count)
  return function()
    count = count + 1
    return count
  end
end

local function values()
  state.purse, state.count = setmetatable({ coins = 3 }, Purse), counter(10)
  state.by_table, state.memo, state.words = { [state.purse] = "mine" }, cache(), ("one two three"):gmatch("%a+")
  state.words()
  state.dice = random.new("museum")
  state.dice:number()
  state.bell = after(1, function(coins) state.purse:add(coins) end, 4)
  state.story = task.spawn(function()
    for chapter = 1, 3 do
      state.chapter = chapter
      task.wait(0.5)
    end
  end)
  task.spawn_for(world.spawn {}, function() state.heard = task.wait_for("knock") end)
  task.spawn(function()
    task.wait_until(function() return state.heard end)
    state.answered = true
  end)
  progress.best = setmetatable({ coins = 120 }, Purse)
end

local function cells()
  state.cave = grid.new(9, 9):fill(1, 0, 6, 9, 1):set(4, 5, 2):place { x = 400, y = 10, size = 16 }
  state.cave:solid { tiles = { [2] = "slope_up" }, category = "rock" }
  state.cave:show { sheet = "strip", tiles = { [1] = 0 }, layer = "front", fog = state.cave:sight(1, 1, 3), shades = { [0] = "#000" } }
  world.spawn { x = 440, y = 98, body = { radius = 8 } }
  local ant = world.spawn { x = 410, y = 20 }
  steer.flow(ant, state.cave:flow { 8, 0 }, 5, { stay = true })
  steer.separate(ant, 6, { grid = state.cave })
  tilemap.show("a.tmx")
  tilemap.set("a.tmx", "a", 2, 0, 1)
  tilemap.solid("a.tmx", "a")
end

local function bodies()
  physics.gravity_y, physics.iterations, physics.sleep_after = 300, 12, 0.2
  local post = world.spawn { x = 100, y = 200, body = { type = "static", w = 400, h = 10, surface_speed = 5 } }
  local function hung(x) return world.spawn { x = x, y = 250, body = { shapes = { { radius = 4 }, { x = 6, w = 4, h = 4 } }, center_x = 1 } } end
  local cog = hung(200)
  state.rope = physics.rope(post, hung(20), { length = 95, ax = 1, by = 2, collide = true })
  physics.rod(post, hung(50))
  physics.weld(post, hung(80), 80, 220)
  physics.slider(post, hung(110), 1, 0, { motor_speed = 3, motor_force = 900 })
  physics.wheel(post, cog, 0, 1, { stiffness = 40, motor_speed = 30, motor_torque = 900 })
  physics.gear(cog, hung(230), -2)
  physics.drag(hung(260), 260, 250)
end

local function sights()
  local lamp = world.spawn { x = 30, y = 40, text = "lamp", font = "own" }
  light.ambient, light.haze, light.ceiling = "#404060", 0.2, 1.5
  light.fade({ power = 2 }, 9)
  light.add(lamp, { radius = 90, color = "#fa0", power = 2, x = 1, falloff = 2, cone = 80, direction = 9, shadows = true, flicker = 0.1, bands = 4 })
  picture.filter(lamp, { layer = "front", bloom = 1, tint = "#fed", contrast = 1.1, saturation = 0.9, vignette = 0.3, vignette_color = "#102" })
  picture.style(lamp, { multiply = true, scissor = { 0, 0, 90, 90 } })
  picture.view(world.spawn { x = 900, y = 99, w = 80, h = 60, screen = true }, { zoom = 2, angle = 5, follow = lamp, hide = { "front" } })
  ui.reveal(lamp, 0.5)
  lamp:tween({ color = "#f00" }, 9)
  camera.angle = 3
  state.hum = audio.play("a.wav", { loop = true, bus = "voices", follow = lamp, near = 9, range = 90, pitch = 0.5, pan = 0.2 })
  audio.bus("voices", { volume = 0.5, lowpass = 900, fade = 9 })
  audio.listen(lamp)
  local figure = space.set(world.spawn { clip = "bend" }, { model = "figure" })
  figure:play("lean", 1, 9)
  space.turn_bone(figure, "a", { yaw = 20 })
  space.set(world.spawn {}, { parent = figure, bone = "a" })
end

state.name = ""

on("start", function()
  values()
  cells()
  bodies()
  sights()
end)

-- The world waits while a name is typed.
on("ui", function()
  ui.panel({ anchor = "center", w = 300 }, function()
    state.name = ui.text_field("Name", state.name, { focus = true })
    ui.list(50, { id = "rows", h = 100 }, function(i) ui.label(i) end)
  end)
  if game.tick == 2 then ui.scroll_to("rows", 20) end
  if game.tick == 20 then world.speed = 0 end
  if state.name == "ann" and game.tick > 20 and not state.saved then
    state.saved, world.speed = true, 1
    world.freeze(0.1)
    game.save("kept", "Ann's visit")
  end
end)

on("game.saved", function()
  state.saves = #game.saves()
  game.quit()
end)
