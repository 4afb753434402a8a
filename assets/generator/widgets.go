package main

import (
	"perigee/assets/generator/lettering"
	"perigee/assets/generator/out"
	"perigee/engine/base/geom"
)

// widgets draws the fonts and frames of the pixel games. Each sheet has a panel, a button, a button with the focus and a well.
var widgets = map[string]func(out.Folder){"brawler": neonFrames, "harvest": timberFrames, "outpost": stoneFrames}

func neonFrames(folder out.Folder) {
	const ink, cyan = 0x0b0818ff, 0x54e6e0ff
	const grain = 2 // as in all of the brawler's art
	lettering.Fonts(folder, grain)
	lettering.Frames(folder, grain,
		lettering.Frame{
			Rings: []lettering.Ring{lettering.Even(ink), {Lit: 0x766f9aff, Shaded: 0x4a4270ff}, lettering.Even(0x2a2348ff), lettering.Even(ink)},
			Fill:  0x140f26f4, Inks: []geom.Color{ink, cyan, 0x2a8f9cff, 0xe8ffffff},
			Corner: "..\n.031111\n 3122\n 120\n 12\n 1\n 1",
		},
		lettering.Button(ink, 0x5a4f8cff, 0x342c56ff, 0x221b3cff),
		lettering.Button(ink, 0xfff2c0ff, 0xffd166ff, 0xe0803cff),
		lettering.Well(ink, 0x0b0818ff, 0x4a4270ff),
	)
}

func timberFrames(folder out.Folder) {
	const ink = 0x2a1f33ff
	lettering.Fonts(folder, 1)
	lettering.Frames(folder, 1,
		lettering.Frame{
			Rings: []lettering.Ring{lettering.Even(ink), {Lit: 0xe0ac6cff, Shaded: 0x7c4c30ff}, lettering.Even(0xb07a48ff), lettering.Even(0xa06a3eff), lettering.Even(ink)},
			Fill:  0x45292af8, Grain: 0x8a5834ff, Inks: []geom.Color{ink, 0xf2dcaaff, 0xc8a468ff}, // the corners are lashed with rope
			Corner: ".000000\n0112120\n0121210\n0212120\n0121000\n02120\n00000",
		},
		lettering.Button(ink, 0x9c6640ff, 0x70452fff, 0x522f28ff),
		lettering.Button(ink, 0xfff8e8ff, 0xffe08aff, 0xe0a040ff),
		lettering.Well(0x180f18ff, 0x24171fff, 0x70452fff),
	)
}

// stoneFrames writes no font, since outpost borrows harvest's.
func stoneFrames(folder out.Folder) {
	const ink = 0x14122aff
	lettering.Frames(folder, 1,
		lettering.Frame{
			Rings: []lettering.Ring{lettering.Even(ink), {Lit: 0xa9a2c0ff, Shaded: 0x4a4470ff}, lettering.Even(0x77709cff), lettering.Even(0x625b88ff), lettering.Even(ink)},
			Fill:  0x1b1a33f6, Grain: 0x4a4470ff, Inks: []geom.Color{ink, 0xffd166ff, 0xc98a2cff, 0xfff2c0ff}, // the corners are capped with brass
			Corner: ".000000\n0331110\n0311120\n0110220\n0112000\n01220\n00000",
		},
		lettering.Button(ink, 0x5d5794ff, 0x38345fff, 0x272448ff),
		lettering.Button(ink, 0xfff2c0ff, 0xffd166ff, 0xc98a2cff),
		lettering.Well(ink, 0x14122aff, 0x57508cff),
	)
}
