local SIGHT = 500

wrap("bounce_angle", function(inner, shield, offset, shot)
  local strongest
  for _, raider in ipairs(world.in_circle(shot.x, shot.y, SIGHT, "enemy")) do
    if not strongest or raider.hp > strongest.hp then strongest = raider end
  end
  if not strongest then return inner(shield, offset, shot) end
  return math.deg(math.atan2(strongest.y - strongest.height / 2 - shot.y, strongest.x - shot.x))
end)
