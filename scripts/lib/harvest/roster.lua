-- Says when the set of items and resources has changed. The `reload` event is not enough for that:
-- a save can be loaded with other mods, and a faulty mod can be stopped.
local function check()
  local ids = {}
  for _, kind in ipairs({ "item", "resource" }) do
    for id in pairs(defs[kind] or {}) do
      ids[#ids + 1] = id
    end
  end
  local roster, before = table.concat(ids, " "), state.harvest_roster
  state.harvest_roster = roster
  if before and before ~= roster then
    -- Items or resources have been defined or have gone, as when a mod comes or goes.
    emit("harvest_roster_changed")
  end
end

on("reload", check)
on("ui", check)
