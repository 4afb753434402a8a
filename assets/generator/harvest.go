package main

import "perigee/assets/generator/harvest"

func init() { games["harvest"] = harvest.Generate }
