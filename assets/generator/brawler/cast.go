package brawler

// In a head, s is skin, S its shadow and l its light; w and e are the eye, m the mouth, and h, H and b the fighter's own colours.

var hero = fighter{
	name: "hero", height: 1, bulk: 1, clips: heroClips(),
	skin: 0xf2b184ff, coat: 0x2fc4c9ff, sleeve: 0x2fc4c9ff, shirt: white, legs: 0x3f62c9ff, boots: white, gloves: red, scarf: red,
	headColors: map[rune]color{'h': 0x5a3434ff, 'H': 0x8f5640ff, 'b': red},
	head: `
		...H..H..H..
		.hhHHhHHHH..
		hhhhhHhhHHH.
		.hhhhhhhhhhH
		hbbbbbbbbbb.
		.bbbbbbbbbb.
		.hhhsskksks.
		.hSssswesws.
		.hSssswesesl
		..hSsssssss.
		...Ssssmmss.
		....SSssss..`,
}

var partner = fighter{
	name: "partner", height: 0.98, bulk: 0.92, clips: heroClips(),
	skin: 0xf6c9a0ff, coat: 0xffc53dff, sleeve: 0xffc53dff, shirt: white, legs: 0x2e8f62ff, boots: white, gloves: white, scarf: white,
	headColors: map[rune]color{'h': 0xa8321fff, 'H': 0xe8683aff, 'b': white},
	head: `
		.HH.........
		hHHb.hHHHH..
		hhbbhhHHHHH.
		.h.hhhhhHHHH
		.hhhhhhhhhhH
		.hhhhhsshsh.
		.hhhsskksks.
		.hhssswesws.
		.hhssswesesl
		.hhSsssssss.
		..hSsssmmss.
		....SSssss..`,
}

var punk = fighter{
	name: "punk", height: 0.97, bulk: 0.88, armed: true, clips: punkClips(),
	skin: 0xe8c39cff, coat: 0xb04ad6ff, shirt: ink, legs: 0xd9486bff, boots: steel, gloves: 0xe8c39cff,
	headColors: map[rune]color{'h': 0x3fae4fff, 'H': green, 'b': gold},
	head: `
		...H.H.H....
		.H.HHHHH.H..
		.hHHHHHHHH..
		hhhhhhhHH...
		.hhSsshhhl..
		.hSssssssll.
		..Ssskkkssk.
		..SSsswessw.
		..SSsssssssl
		..bSsssssss.
		...Sssmmmms.
		....SSssss..`,
}

var bruiser = fighter{
	name: "bruiser", height: 1.03, bulk: 1.42, clips: bruiserClips(),
	skin: 0xb9784fff, coat: 0xf58a2cff, shirt: 0xffe27aff, legs: 0x5d7a5aff, boots: darkWood, gloves: mist,
	headColors: map[rune]color{'h': 0xe0a52fff, 'H': gold, 'b': 0x3a2430ff},
	head: `
		....hHHHH....
		..hhhhHHHHH..
		.hhhhhhHHHH..
		.hhhhhhhhhH..
		hhhhhhhhhhhhH
		.SSSSkkkSSk..
		.SSssswessw..
		.SSsssssssll.
		.bbbsssbbbbb.
		..bbbbbbmmmb.
		...bbbbbbbbb.
		.....bbbbbb..`,
}

var boss = fighter{
	name: "boss", height: 1.2, bulk: 1.8, greatcoat: true, clips: bossClips(),
	skin: 0xe09c7aff, coat: 0xe9e2f5ff, sleeve: 0xe9e2f5ff, shirt: red, legs: 0x3c4c96ff, boots: 0x8a2440ff, gloves: gold,
	headColors: map[rune]color{'h': 0x2c3a78ff, 'H': white, 'b': gold, 'g': pink},
	head: `
		..HHHHHHHHHH..
		.HHHHHHHHbbHH.
		..hhhhhhhbbh..
		..hhhhhhhhhhhh
		..HSssssssss..
		..Hkkkkgkkkgk.
		..SSsskkkskkk.
		..SSssssssssl.
		..HSsssHHHHHH.
		..HHssHmmmmH..
		...HHHHHHHHH..
		.....HHHHHH...`,
}
