define("model", "example_lost_marble.marble", { parts = {
  { shape = "sphere", y = -0.09, w = 0.18, color = "#bff0ff", gradient = "#2868d8", glow = 0.5 },
  { shape = "sphere", x = -0.047, y = -0.081, roll = 30, w = 0.05, h = 0.187, d = 0.187, color = "#ff8a3c", glow = 0.5 },
} })

define("thing", "example_lost_marble.marble", {
  name = tr("Champion marble"), keepsake = true, pick_up = true, model = "example_lost_marble.marble", x = -4, y = 0.62, z = 5.8,
  hint = tr("Where you wait for the bus"),
  lines = { tr("It won you forty others, and then it rolled off the bus."), tr("So this is where it got to.") },
})
