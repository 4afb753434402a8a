-- Holds right only in the ticks in which it may change its new grid, and nothing else.
on("update", function()
  local cave, own = game.state.cave, game.state.cave:copy():set(1, 0, random.new(1):integer(2, 2))
  cave:sight(0, 0, 1, { into = own, value = 2 })
  for _, change in ipairs {
    function() cave:set(0, 0, 1) end,
    function() own:flow({ 0, 0 }, { into = cave }) end,
    function() own:scatter(1, 0.5, game.state.chance) end,
    function() game.state.chance:number() end,
    function() own:solid() end,
    function() state.last:fill(1) end,
  } do
    assert(not pcall(change))
  end
  state.last = own
  if own:count(2) == 2 then bot.hold("ui_right") end
end)
