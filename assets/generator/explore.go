package main

import "perigee/assets/generator/explore"

func init() { games["explore"] = explore.Generate }
