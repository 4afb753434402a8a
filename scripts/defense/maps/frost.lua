-- Two gates and two forks. The lower road can go round the middle altogether.
define("map", "frost", {
  name = tr("Frostfang Pass"), number = 2, season = "winter", gold = 280,
  rows = {
    "b.AATTATTAATTTAATATA",
    "1>>>>>v...,..b...rTA",
    "....o.v.o.>>>>>v..AA",
    "T~....v...^.o.ov....",
    "Tb..o.>>>>+..b.vo...",
    "A,.h..^.o.v...o>>>H.",
    "T.>>>>^...v.o..^o...",
    "..^.o...o.>>>>>^..bT",
    "2>+>>>>>>>^..o..r.TA",
    ".b===.,b.==TT.TTATAA",
  },
  waves = {
    { { unit = "goblin", count = 5, gap = 1.3 }, { unit = "goblin", count = 5, gap = 1.3, gate = 2 } },
    { { unit = "wolf", count = 10, gap = 0.7, gate = 2, delay = 5 }, { unit = "goblin", count = 8, gap = 1 } },
    { { unit = "witch", count = 5, gap = 1.5, delay = 2 }, { unit = "goblin", count = 14, gap = 0.7, gate = 2 } },
    {
      { unit = "goblin", count = 16, gap = 0.6 }, { unit = "wolf", count = 14, gap = 0.45, gate = 2, delay = 9 },
      { unit = "witch", count = 4, gap = 1.5, gate = 2 },
    },
    {
      { unit = "ogre", gate = 2 }, { unit = "witch", count = 8, gap = 1.2, delay = 3 },
      { unit = "goblin", count = 18, gap = 0.5, gate = 2, delay = 4 },
    },
    {
      { unit = "ogre" }, { unit = "ogre", gate = 2, delay = 8 }, { unit = "goblin", count = 22, gap = 0.5, delay = 2 },
      { unit = "wolf", count = 16, gap = 0.4, gate = 2, delay = 12 }, { unit = "witch", count = 4, gap = 1.5, gate = 2, delay = 10 },
    },
  },
})
