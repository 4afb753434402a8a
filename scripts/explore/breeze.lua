-- What moves by itself: ducks, birds, falling leaves and the swing. Nothing here changes how the game goes.
local LEAVES_PER_TREE, LEAF_TOP, LEAF_SPEED = 5, 3.4, 0.55
local MAPLES = { { -11.7, -8.6 }, { -5.5, 10.5 }, { 27.3, -9 } }

-- Ducks and birds go round their model's origin as it spins.
define("model", "ducks", { parts = {
  { file = "duck.gltf", x = -2 }, { file = "duck.gltf", x = -1.95, z = 0.6, yaw = -17, scale = 0.6, color = "#ffe070" },
} })
define("model", "bird", { parts = {
  { roll = 70, w = 0.04, h = 0.6, d = 0.24, taper = 0.7 }, { roll = -70, w = 0.04, h = 0.6, d = 0.24, taper = 0.7 },
  { shape = "sphere", y = -0.06, w = 0.13, d = 0.5, sides = 5 },
} })
local flock = {}
for i = -2, 2 do
  flock[i + 3] = { model = "bird", x = 1.3 * i - 19, y = 0.3 * i, z = 1.4 * math.abs(i), roll = 14, color = "#584858", shadow = false }
end
define("model", "flock", { parts = flock })
define("model", "leaf", { parts = {
  { shape = "cylinder", x = 0.3, roll = 35, w = 0.11, h = 0.01, d = 0.17, sides = 4, color = "#ffa040", glow = 0.4, shadow = false },
} })

on("start", function()
  space.set(world.spawn {}, { model = "ducks", x = 16, y = 0.05, z = 12.5, spin = 9 })
  space.set(world.spawn {}, { model = "flock", x = -10, y = 12, spin = 15 })
  space.set(world.spawn {}, { model = "flock", x = 16, y = 9.5, z = 10, yaw = 140, spin = 18 })
  state.swing = space.set(world.spawn {}, { model = "swing", x = 9, y = 2.4, z = 21.2 })
  for _, tree in ipairs(MAPLES) do
    for i = 1, LEAVES_PER_TREE do
      local x, z = tree[1] + 1.7 * math.sin(i * 2.4), tree[2] + 1.7 * math.cos(i * 2.4)
      local leaf = space.set(world.spawn {}, { model = "leaf", x = x, z = z, vy = -LEAF_SPEED, spin = 90 + 35 * i })
      leaf:after(i / LEAVES_PER_TREE * LEAF_TOP / LEAF_SPEED, "leaf_due")
    end
  end
end)

on("leaf_due", function(leaf)
  space.set(leaf, { y = LEAF_TOP })
  leaf:after(LEAF_TOP / LEAF_SPEED, "leaf_due")
end)

on("update", function() space.set(state.swing, { pitch = 13 * math.sin(game.tick / 26) }) end)
