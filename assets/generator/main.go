// The generator draws and synthesises every bundled image and sound.
//
//	go run ./assets/generator [GAME...]
package main

import (
	"log"
	"maps"
	"os"
	"slices"

	"perigee/assets/generator/out"
)

// games is filled by one file for each game.
var games = map[string]func(out.Folder){}

func main() {
	log.SetFlags(0)
	known := slices.Sorted(maps.Keys(games))
	wanted := os.Args[1:]
	if len(wanted) == 0 {
		wanted = known
	}
	if _, err := os.Stat("assets/generator"); err != nil {
		log.Fatal("run this from the top of the checkout")
	}
	for _, game := range wanted {
		if games[game] == nil {
			log.Fatalf("unknown game %q; choose from %v", game, known)
		}
		folder := out.Folder("assets/" + game)
		games[game](folder)
		if draw := widgets[game]; draw != nil {
			draw(folder)
		}
	}
}
