// Package harvest makes the pixel art, the sounds and the coastline of the harvest game.
package harvest

import "perigee/assets/generator/out"

// Generate writes every file.
func Generate(folder out.Folder) {
	land, sea := island()
	folder.PNG("island.png", land)
	folder.PNG("sea.png", sea)
	folder.File("coast.txt", coastFile())
	folder.PNG("castaway.png", castaway())
	folder.File("hands.txt", handsFile())
	for name, draw := range props {
		folder.PNG(name+".png", draw())
	}
	for name, draw := range icons {
		folder.PNG("icons/"+name+".png", icon(draw))
	}
	folder.PNG("cover.png", cover(land))
	mod := out.Folder("mods/example_pearls/assets")
	mod.PNG("clam.png", clam())
	for name, draw := range modIcons {
		mod.PNG(name+".png", icon(draw))
	}
	ponds("mods/example_ponds/assets")
	sounds(folder)
}
