state.rings = 0

on("update", function()
  if input.pressed("ring") then
    state.rings = state.rings + 1
    audio.play("ring.wav", { pitch = tune.pitch })
  end
end)
