package main

import "perigee/assets/generator/delve"

func init() { games["delve"] = delve.Generate }
