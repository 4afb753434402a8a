package main

import "perigee/assets/generator/defense"

func init() { games["defense"] = defense.Generate }
