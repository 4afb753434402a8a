-- A crowd that keeps apart follows one field over a 256x256 grid. The goal moves once a second, and no Lua runs for any unit.
local SIDE = 256

---@return integer[] cell an open one
local function anywhere()
  local at = 2 * math.random(#state.open / 2)
  return { state.open[at - 1], state.open[at] }
end

on("start", function()
  state.map = grid.new(SIDE, SIDE):noise({ scale = 10 }):threshold(0.3, 0, 1)
  local open = state.map:regions(0):find(1)
  state.open, state.flow = open, grid.new(SIDE, SIDE)
  for _ = 1, tune.count do
    local x, y = state.map:center(unpack(anywhere()))
    steer.flow(world.spawn { x = x, y = y, tags = { "unit" } }, state.flow, 60, { separation = 5, stay = true })
  end
  state.open = { unpack(open, 1, 200) }
end)

on("update", function()
  if game.tick % 60 == 1 then state.map:flow(anywhere(), { diagonal = true, into = state.flow }) end
end)

-- How many units are moving, and on open ground.
on("check", function()
  state.check = 0
  for _, unit in ipairs(world.all("unit")) do
    if (unit.vx ~= 0 or unit.vy ~= 0) and state.map:get(state.map:cell(unit.x, unit.y)) == 0 then state.check = state.check + 1 end
  end
end)
