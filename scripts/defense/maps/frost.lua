-- Two gates and two forks. The lower road can go round the middle altogether.
define("map", "frost", {
  name = tr("Frostfang Pass"), number = 2, season = "winter", gold = 280,
  rows = {
    "..T..TT.T..TTT..T.TT",
    "1>>>>>v...,....r...T",
    "....o.v.o.>>>>>v....",
    "T~....v...^.o.ov....",
    "....o.>>>>+..T.vo...",
    ".,....^.o.v...o>>>H.",
    "T.>>>>^...v.o..^o...",
    "..^.o...o.>>>>>^...T",
    "2>+>>>>>>>^..o..r.TT",
    "...T..,T....T..TT.TT",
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
      { unit = "ogre" }, { unit = "ogre", gate = 2, delay = 8 }, { unit = "goblin", count = 14, gap = 0.7, delay = 2 },
      { unit = "wolf", count = 10, gap = 0.5, gate = 2, delay = 12 }, { unit = "witch", count = 4, gap = 1.5, gate = 2, delay = 10 },
    },
  },
})
