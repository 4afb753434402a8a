package main

import "perigee/assets/generator/breakout"

func init() { games["breakout"] = breakout.Generate }
