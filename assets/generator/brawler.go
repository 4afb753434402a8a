package main

import "perigee/assets/generator/brawler"

func init() { games["brawler"] = brawler.Generate }
