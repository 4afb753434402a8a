package delve

// The lamplighter wears a candle on the hat, and carries a lantern in the hand that has no weapon.
var (
	heroHeads = strip(`
......zy...... ......zy...... ......zy...... ......zy......
.....nzym..... .....nzym..... .....nzym..... .....nzym.....
....nonnnm.... ....nonnnm.... ....nonnnm.... ....nonnnm....
....bccudb.... ....bccudb.... ....bccudb.... ....bccudb....
.mnoooonnnnnm. .mnoooonnnnnm. .mnoooonnnnnm. .mnoooonnnnnm.
..lmmmmmmmml.. ..lmmmmmmmml.. ..lmmmmmmmml.. ..lmmmmmmmml..
...bbGHHHHHG.. ...bbkGHHGkG.. ...bbkGHHGkG.. ...bbGHHHHHG..
...cbHIkIkIH.. ...cbHIkIkIH.. ...cbHIkIkIH.. ...cbHIIIIIH..
...bGHIkIkIH.. ...bGHIkIkIH.. ...bGHIIIIIH.. ...bGHkkIkkH..
....bGGIIIG... ....bGGIIIG... ....bGHIqqH... ....bGHIqIH...`)
	heroCoat = pixels(`
.rsstssr.
.mrrsssm.
mnnnmrsnm
mnonmnrnm
lbbbbudbl
mnnnmlnnm`)
	heroBoot  = pixels("11.\nbb.\nbcc")
	heroScarf = strip(`
...... ...... s..... ...... ......
....rs ...... .ssrss ..ssrs sss.ss
...rs. ...rss ..rr.. ssr.r. ..ssr.
...s.. ..ss.. ...... ...... ......`)
	lantern = pixels(`
..H..
.343.
3uvu2
3uwu2
3tut2
.232.`)
	candleFlames = strip(`
.t t. .. .t
tu ut tu .u
uv vu uv uv`)
)

var (
	swinging = movement{"attack", true, []stance{
		{ms: 40, x: -1, squash: 1, reach: -1, stride: 1, mood: angry}, {ms: 90, x: 2, squash: 1, reach: 1, stride: 3, mood: striking},
		{ms: 70, x: 1, reach: 1, stride: 3, mood: angry}, {ms: 50, stride: 1},
	}}
	dashing = movement{"dash", true, []stance{
		{ms: 40, squash: 2, reach: 1, stride: 2, mood: angry}, {ms: 70, x: 1, up: 1, squash: 2, reach: 3, nod: 1, stride: -4, near: 2, far: 1, mood: angry},
		{ms: 70, x: 1, up: 1, squash: 2, reach: 2, nod: 1, stride: -4, near: 1, far: 2, mood: angry}, {ms: 50, squash: 1, stride: 3},
	}}
	falling = movement{"down", true, []stance{
		{ms: 110, x: -1, up: 1, reach: -1, near: 2, mood: pained}, {ms: 160, squash: 2, nod: 1, reach: 1, mood: pained},
		{ms: 90, squash: 3, nod: 3, reach: 3, stride: -2, mood: pained}, {ms: 200, squash: 3, nod: 5, reach: 4, stride: -4, mood: pained},
	}}
)

// An outfit is four shades of coat and three of scarf.
const blueCoat, redCoat ramp = "lmnorst", "qrstghi"

func hero(outfit ramp) figure {
	dressed := func(a art) art { return a.recolored(blueCoat, outfit) }
	return creature(28, 28, 12, func(s stance) []part {
		neck := s.up - s.squash
		tail := s.beat / 3 % 2
		if s.stride != 0 {
			tail = 2 + s.beat%3
		}
		parts := []part{
			{"back", dressed(heroScarf[tail]), -6, neck + 5},
			{"legs", heroBoot.recolored("bc", "ab"), 2 - s.stride, s.far},
			{"legs", heroBoot, s.stride - 1, s.near},
			{"body", dressed(heroCoat.squashed(s.squash)), 0, s.up + 2},
			{"head", dressed(heroHeads[s.mood]), s.reach, neck + 8 - s.nod},
			{"front", lantern, -5 - s.stride/2, max(0, neck+1-s.nod)},
		}
		if s.nod < 3 {
			parts = append(parts, part{"glow", candleFlames[s.beat%4], s.reach, neck + 18 - s.nod})
		}
		return parts
	}, breathing, walking, swinging, dashing, flinching, falling)
}

var (
	moleHeads = strip(`
.....rsssr........ .....rsssr........
....rsstssr.u..... ....rsstssr.u.....
....quuuuuqu...... ....quuuuuqu......
...233444433...... ...233444433......
..2334uuu4uuu..... ..2334uuu4uuu.....
..233upwkupwku.... ..233upwkupwku....
.2333uopouopou3... .2333uopouopou3...
.23333uuu4uuu44HI. .23333uuu4uuu44HI.
.2233334444444GHHH .2233334444444GHHH
..22333344yyyy3GG. ..22333344kzzk3GG.
...2223333zz...... ...2223333kqGk....
.....22222........ .....222233333....`)
	moleCoat = pixels(`
....BCCDeeeDCB....
..BCCCDCedeCDCB...
.BCCDCCBeeeBCCCB..
.BCDCCCBdudBCCCBA.
BCCCCCBBeeedBCCBA.
BCCBCCBdeeedBCBBA.
BBAHIBBddudcBBBAA.
ABGHHBBcdddcBBAA..
ABBGBAAbbubbABAA..
.AABBBAccccbAAA...
..GHH......GHH....`)
	molePack = pixels(`
..gghhhg..
.ghhiihhg.
.fggbggbf.
.bccdccdb.
bcddcddcb.
bcdccccbb.
bccuccbba.
bbccbbbaa.
bcdccbbaa.
bbcbbbaa..
.abbbaa...`)
	moleStaff = pixels(`
.cddc.
c....c
c.....
c.....
c.....
c.....
b.....
c.....
c.....
c.....
c.....
b.....
HI....
GH....
b.....
b.....
c.....
b.....
b.....
b.....
b.....
a.....`)
)

func keeper() figure {
	talking := movement{"talk", false, []stance{{ms: 110, mood: 1}, {ms: 90, squash: 1}, {ms: 130, mood: 1, nod: -1}, {ms: 110}}}
	return creature(32, 32, 22, func(s stance) []part {
		return []part{
			{"back", molePack, -9, 7 - s.squash},
			{"body", moleCoat.squashed(s.squash), -1, 0},
			{"head", moleHeads[s.mood], 0, 10 - s.squash - s.nod},
			{"back", moleStaff, 10, 2},
			{"front", lantern.recolored("H", "3"), 12 + s.beat/3%2 - s.squash*(s.beat/3%2), 16},
		}
	}, breathing, talking)
}
