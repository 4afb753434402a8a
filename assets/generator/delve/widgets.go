package delve

import (
	"perigee/assets/generator/lettering"
	"perigee/assets/generator/out"
	"perigee/engine/base/geom"
)

// hudSigns are a full, half and empty heart, a lamp that is lit and one that is out, a coin, a skull, an hourglass, stairs and an arrow.
var hudSigns = strip(`
.ss...sr. .ss...22. .22...22. ...343... ...343... ......... ..yzzzy.. .cdddddc. 555...... .........
sIts.sssr sIts.2112 2112.2112 ..3...2.. ..3...2.. ...uuu... .yzzzzzy. ..4...3.. 343...... uvvvvvvvu
sttsssssr sttss1112 211121112 ..34432.. ..34432.. ..uvvud.. .zkkzkky. ..4uuu3.. 34555.... tuuuuuuut
rsssssssr rssss1112 211111112 ..3uvu2.. ..31112.. .uvududc. .zkkzkky. ...4u3... 33343.... .tuuuuut.
.rsssssr. .rsss112. .2111112. ..3vwv2.. ..31112.. .uvududc. .yzzkzyx. ...4u3... 3334555.. ..tuuut..
..rsssr.. ..rss12.. ..21112.. ..3uvu2.. ..31k12.. .uuududc. ..yzzyx.. ..4.u.3.. 2333343.. ...tut...
...rsr... ...rs2... ...212... ..3tut2.. ..31112.. ..duddc.. ..z.y.x.. ..4uuu3.. 223334555 ....t....
....r.... ....r.... ....2.... ..23221.. ..23221.. ...ccc... ......... .bcccccb. 222223333 .........`)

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
	// The on-screen buttons take whole images.
	for name, picture := range map[string]art{
		"attack": items().still("pick", 0), "dash": items().still("boots", 0), "use": items().still("bomb", 0),
		"pack": blank(16, 16).stamp(molePack.outlined(), 2, 1),
	} {
		folder.PNG("touch_"+name+".png", picture.enlarged(4))
	}
}
