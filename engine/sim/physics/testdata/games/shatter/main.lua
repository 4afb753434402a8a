-- Frame 0 is clear. Frame 1 is solid from 2, 4 to 18, 16.
define("sheet", "slab", { image = "slab.png", w = 20, h = 20 })
