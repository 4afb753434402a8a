state.screen, state.name, state.motto, state.line, state.jumps, state.confirmed, state.backs = "form", "", "", "", 0, 0, 0

on("ui", function()
  if state.screen == "form" then
    ui.panel({ w = 600 }, function()
      local confirmed
      state.name, confirmed = ui.text_field("Name", state.name, { max_length = state.longest })
      state.motto = ui.text_field("", state.motto, { id = "motto", placeholder = "A motto" })
      state.confirmed = state.confirmed + (confirmed and 1 or 0)
      ui.button("Done")
    end)
    if ui.back() then state.backs = state.backs + 1 end
  elseif state.screen == "alone" then
    state.name = ui.text_field("Name", state.name)
  else
    state.line = ui.text_field("", state.line, { id = "chat", focus = false })
    if input.pressed("chat") then ui.focus("chat") end
  end
end)

on("update", function()
  if input.pressed("jump") then state.jumps = state.jumps + 1 end
end)
