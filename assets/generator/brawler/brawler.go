// Package brawler draws the harbour street, its fighters and its map, and synthesises its sounds.
package brawler

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/paint"
)

const stageFolder = "stage/stage_01/"

// Generate writes every asset of the game.
func Generate(folder out.Folder) {
	save := func(name string, s sprite) { folder.PNG(name+".png", s.enlarged()) }
	for _, f := range []fighter{hero, partner, punk, bruiser, boss} {
		save("characters/"+f.name, f.sheet())
		save("characters/"+f.name+"_face", f.portrait())
	}
	save(stageFolder+"background/far", farBackground())
	save(stageFolder+"background/mid", midBackground())
	save(stageFolder+"tiles/street", tileSheet())
	for _, p := range props {
		for frame := range p.frames {
			save(stageFolder+p.file(frame), p.picture(frame))
		}
	}
	for name, s := range map[string]sprite{"props/gate": gate(), "effects/spark": spark(), "effects/dust": dust(), "effects/wave": shockwave(),
		"effects/arrow": arrow(), "effects/alert": alert(), "effects/shadow": shadow(), "effects/warning": warning(), "props/snack": snack()} {
		save(stageFolder+name, s)
	}
	folder.File(stageFolder+"tiles/street.tsx", streetTileset())
	folder.File(stageFolder+"props/props.tsx", propTileset())
	folder.File(stageFolder+"stage_01.tmx", stageMap())
	folder.File("stage/grey_box.tmx", greyBoxMap())
	save("logo", logo())
	save("cover", cover())
	sounds(folder)
}

func cover() sprite {
	s := newSprite(320, 180)
	s.draw(farBackground(), -290, -118)
	s.draw(midBackground(), -320, -150)
	for x := range 20 {
		s.draw(streetTile(flatTile+3*(x%7/6)), x*16, 156)
		s.draw(streetTile(fillTile), x*16, 172)
	}
	s.draw(propNamed("lamp").picture(0), 14, 156-propNamed("lamp").h)
	s.draw(propNamed("barrel").picture(1), 58, 156-propNamed("barrel").h)
	s.draw(boss.frame(boss.clips[idleRow][0]).mirrored(), 238, 94)
	s.draw(punk.frame(falling[1]).mirrored(), 160, 86)
	s.draw(hero.frame(hero.clips[secondAttackRow][2]), 112, 94)
	s.draw(sprite{spark().Cell(1, 0, 32, 32)}, 158, 104)
	s.fill(paint.Box(0, 12, 320, 46, 0), ink.Fade(0.55))
	s.draw(logo(), 80, 20)
	return s
}
