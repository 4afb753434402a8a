-- The game finds the files in levels/ by itself. This only adds the brick that they use.
define("brick", "example_level_pack.gem", { extends = "soft", symbol = "*", score = 200, color = "#a0ff70", shards = "#7dff9a" })
