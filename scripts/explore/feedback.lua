-- Sounds and sparkles. Nothing here changes how the game goes.
define("particles", "sparkles", {
  look = { additive = true, screen = true }, count = 36, lifetime = { 0.4, 1 }, speed = { 60, 320 }, size = { 4, 10 }, damping = 3, end_scale = 0.2,
  color = { "#ffe9a0", "#ffc857", "#ffffff" },
})

on("start", function() audio.music("music.wav", { volume = 0.6 }) end)
on("footstep", function() audio.play("step.wav", { pitch = state.stride < 0.5 and 1 or 1.15 }) end)
on("prompt_cycled", function() audio.play("select.wav") end)
on("interaction_started", function() audio.play("examine.wav") end)
on("line_shown", function() audio.play("page.wav") end)
on("all_found", function() audio.play("won.wav") end)

on("keepsake_found", function(thing)
  local x, y = space.to_screen(thing.x, thing.y, thing.z)
  audio.play("found.wav")
  fx.burst("sparkles", x or 640, y or 360)
end)
