-- One gate, and a road that forks round a pond. board.lua explains the symbols, and waves.lua the waves.
define("map", "meadow", {
  name = tr("Miller's Meadow"), number = 1, season = "summer", gold = 180,
  rows = {
    "TTTTTbTTTTTTTbTbbTTT",
    "TTb.,..b....,.www.TT",
    "T,...>>>>>>>v..wwM.T",
    "...o.^..o.o.v.o.==..",
    "1>>>>+.~..b.>>>v.o..",
    "...o.v....o.^o.>>>H.",
    "T....v,.o...^.o.o..b",
    "Thww.>>>>>>>^.,....T",
    "TTww==...o...r.T.bTT",
    "TTTTTTT.b.bTTTTTTTTT",
  },
  waves = {
    { { unit = "goblin", count = 6, gap = 1.4 } },
    { { unit = "goblin", count = 6, gap = 1.1 }, { unit = "wolf", count = 5, gap = 0.8, delay = 7 } },
    { { unit = "goblin", count = 9, gap = 0.9 }, { unit = "witch", count = 3, gap = 2, delay = 3 } },
    { { unit = "wolf", count = 12, gap = 0.5, delay = 6 }, { unit = "goblin", count = 12, gap = 0.7 }, { unit = "witch", count = 4, gap = 2 } },
    { { unit = "ogre" }, { unit = "goblin", count = 10, gap = 0.9, delay = 2 }, { unit = "witch", count = 3, gap = 2, delay = 4 } },
  },
})
