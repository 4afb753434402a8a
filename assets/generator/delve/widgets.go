package delve

import (
	"math"

	"perigee/assets/generator/lettering"
	"perigee/assets/generator/out"
	"perigee/engine/base/geom"
)

// hudSigns are a heart, a lamp, a brazier that is lit and one that is cold, a coin, a skull, an hourglass and stairs.
var hudSigns = strip(`
.ss...sr. ...343... ....t.... ......... ......... ..yzzzy.. .cdddddc. 555......
sIts.sssr ..3...2.. ...tu.s.. ......... ...uuu... .yzzzzzy. ..4...3.. 343......
sttsssssr ..34432.. ..suvut.. ......... ..uvvud.. .zkkzkky. ..4uuu3.. 34555....
rsssssssr ..3uvu2.. ..tvwvt.. .3.111.2. .uvududc. .zkkzkky. ...4u3... 33343....
.rsssssr. ..3vwv2.. .4554443. .3443332. .uvududc. .yzzkzyx. ...4u3... 3334555..
..rsssr.. ..3uvu2.. ..34432.. ..23221.. .uuududc. ..yzzyx.. ..4.u.3.. 2333343..
...rsr... ..3tut2.. ....3.... ....2.... ..duddc.. ..z.y.x.. ..4uuu3.. 223334555
....r.... ..23221.. ..34.32.. ..23.21.. ...ccc... ......... .bcccccb. 222223333`)

var openHand = pixels(`
....I.....
..I.I.I...
..I.I.I.H.
..I.I.I.H.
..IHIHIHH.
I.IIIIIIH.
IHIIIIIHH.
.IIIHHIHG.
..IIIIHHG.
...HHHHG..
...mnnml..`)

// rule is a line with a diamond in its middle. It is white, to be tinted.
func rule() art {
	return drawn(140, 6, func(x, y int) geom.Color {
		across, down := math.Abs(float64(x)-69.5), math.Abs(float64(y)-2)
		if across+down < 3 || down == 0 && across > 5 {
			return inks['w'].Fade(math.Ceil((70-across)/12) / 4)
		}
		return 0
	})
}

// widgets writes the font, the signs and the frames: a panel, a button, a button with the focus, a well, a plaque and a chosen card.
func widgets(folder out.Folder) {
	lettering.Face(folder, "Delve Script", script...)
	var signs []art
	for _, sign := range hudSigns {
		signs = append(signs, sign.outlined())
	}
	folder.PNG("signs.png", sheet(len(signs), signs))

	const night = 0x1a1426f8
	brass := []geom.Color{ink, inks['u'], inks['c'], inks['v'], inks['d']}
	lettering.Frames(folder, 1,
		lettering.Frame{
			Rings: []lettering.Ring{lettering.Even(ink), {Lit: inks['c'], Shaded: inks['b']}, lettering.Even(ink), lettering.Even(inks['1'])},
			Fill:  night, Inks: brass, Corner: ".000000\n0311142\n0100000\n01014\n0104\n040\n020",
		},
		lettering.Button(ink, inks['2'], 0x322a44ff, 0x221b32ff),
		lettering.Button(ink, inks['v'], inks['u'], inks['t']),
		lettering.Well(ink, 0x0d0916ff, inks['2']),
		lettering.Frame{Rings: []lettering.Ring{lettering.Even(0x463f5cc0)}, Fill: 0x120d1cd0, Corner: "."},
		lettering.Frame{Rings: []lettering.Ring{lettering.Even(ink), {Lit: inks['u'], Shaded: inks['t']}, lettering.Even(inks['b'])}, Fill: 0x45293aff, Inks: brass, Corner: ".\n 33\n 3"},
	)
	for name, face := range map[string]art{"hero1": hero(blueCoat).still("idle", 0), "hero2": hero(redCoat).still("idle", 0)} {
		folder.PNG(name+"_face.png", blank(18, 17).stamp(face, -5, -5))
	}
	folder.PNG("keeper_face.png", blank(24, 24).stamp(keeper().still("idle", 0), -7, -4))
	folder.PNG("king_face.png", blank(24, 24).stamp(king().still("windup", 1), -26, -12))
	folder.PNG("rule.png", rule())
	folder.PNG("grave.png", blank(20, 17).stamp(props().still("grave", 0), -6, -15).enlarged(2))
	// The on-screen buttons take whole images.
	for name, picture := range map[string]art{
		"attack": items().still("pick", 0), "dash": items().still("boots", 0), "use": items().still("potion", 0),
		"interact": blank(16, 16).stamp(openHand.outlined(), 2, 1), "cycle": boonSigns[5].outlined(),
		"pack": blank(13, 13).stamp(molePack.outlined(), 0, 0),
	} {
		folder.PNG("touch_"+name+".png", picture.enlarged(4))
	}
}
