// Package delve makes the pixel art, the font, the sounds and the music of the delve game.
package delve

import "perigee/assets/generator/out"

func figures() map[string]figure {
	return map[string]figure{
		"hero1": hero(blueCoat), "hero2": hero(redCoat), "keeper": keeper(),
		"rat": rat(), "toad": toad(), "skeleton": skeleton(), "beetle": beetle(), "wisp": wisp(), "mite": mite(), "nest": nest(), "king": king(),
		"props": props(), "items": items(), "effects": effects(),
	}
}

// Generate writes every file.
func Generate(folder out.Folder) {
	for name, f := range figures() {
		folder.File(name+".aseprite", f.file())
	}
	for id, c := range caves {
		c.write(folder, id)
	}
	folder.PNG("fog.png", fog())
	folder.PNG("link.png", chainLink.outlined())
	folder.PNG("sigil.png", sigil())
	widgets(folder)
	folder.PNG("logo.png", logo())
	folder.PNG("title.png", cavern())
	folder.PNG("town.png", town())
	folder.PNG("cover.png", cover())
	sounds(folder)
	music(folder)

	mod := out.Folder("mods/example_spores/assets")
	mod.File("puffcap.aseprite", puffcap().file())
	spores.write(mod, "spores")
}
