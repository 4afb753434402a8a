define("sheet", "sheet", { image = "sheet.png", w = 4, h = 4 })
require("clips")

state.heard = {}

on("clip_event", function(entity, name)
  table.insert(state.heard, name)
  if name == entity.destroy_on then
    (entity.victim or entity):destroy()
  elseif name == entity.interrupt_on then
    entity:play("still")
  end
end)

on("clip_finished", function() table.insert(state.heard, "end") end)
