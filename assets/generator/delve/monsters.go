package delve

import "perigee/engine/base/geom"

var (
	ratBody = pixels(`
...xyyyx...
.xxyyyyyxx.
xxyyxyyxxxx
xxxxxxxxxxx
2xxxxxxxxx2
22xx2xxxx22
.22222222..`)
	ratHeads = strip(`
.GH...... GH....... GH....... .........
GFHx..... GFHx..... GFHx..... GH.......
.GGyyx... .GGyyx... .GGykyxH. GFHyyx...
.xxysyx.. .xxkvyx.. .xxyvyyG. .xxkkyx..
.xxxryyxH .xxxsyyxH .xxxqqz.. .xxxyyyxH
..2xxxxxG ..2xqzqzG ..2xqq... ..2xxqqxG
...22.z.. ...22xx.. ...2xxz.. ...22.z..`)
	ratTails = strip(`
.G... ..... G....
G.... GG... .G...
G.... ..G.. .G...
.G... ..G.. .G...
..GFF ...FF ..FFF`)
	ratPaw = pixels("2.\nGH")
)

func rat() figure {
	return monster(24, 16, walking, func(s stance) []part {
		return []part{
			{"back", ratTails[s.beat%3], -8, s.up + 3},
			{"legs", ratPaw, -4 + s.stride/2, s.near}, {"legs", ratPaw, 2 - s.stride/2, s.far},
			{"body", ratBody.squashed(s.squash), -2, s.up + 1},
			{"head", ratHeads[s.mood], 3 + s.reach, max(0, s.up+2-s.squash/2-s.nod)},
		}
	})
}

var (
	toadBodies = strip(`
......iih..iih.. ......iih..iih.. ......iih..iih.. ................
.....iuvkhiuvk.. .....ikkkhikkk.. .....iuskhiusk.. ......iih..iih..
...hhiutkhiutk.. ...hhistkhistk.. ...hhiiiiiiiiih. ...hhikkkhikkk..
..hijihhiiihhih. ..hijihhiiihhih. ..hijihqqqqqqqq. ..hijihhiiihhih.
.hiihhiiiiiiiiih .hiihhiiiiiiiiih .hiihhqqqqqqqq.. .hiihhiiiiiiiiih
.hhhthhfffffffff .hhhthhfffffffff .hhhthqqrGGHq... .hhhthhfqqqqqqff
ghthhhhhejjjjje. ghthhhhejvvvvjje ghthhhhqrrGGGqq. ghthhhhhejjjjje.
ghhhhhhgeejjjed. ghhhhhgejvwvvjje ghhhhhhgejjjjjed ghhhhhhgeejjjed.
gghhhhgggdeeedd. gghhhhgdejvvjjed gghhhhgggdeeedd. gghhhhgggdeeedd.
.gggggggggdddc.. .ggggggcdeeeeed. .gggggggggdddc.. .gggggggggdddc..`)
	toadHaunch = pixels(`
.fiih..
fhiihf.
ghhhgf.
.ggf...
.ghhihi`)
	toadHand = pixels("hg.\nhg.\nihi")
)

func toad() figure {
	return monster(24, 18, hopping, func(s stance) []part {
		return []part{
			{"body", toadBodies[s.mood].squashed(s.squash), 0, s.up + 1},
			{"front", toadHaunch, -5 + s.stride/2, s.near}, {"front", toadHand, 2, s.up}, {"legs", toadHand, 6, s.up},
		}
	})
}

var (
	skulls = strip(`
..34443.. ..34443.. ..34443.. ..34443..
.3455443. .3455443. .3455443. .3455443.
23c443332 23c443332 23c443332 23c443332
2yzzzzzzy 2ykzzzzzk 2ykzzzzzk 2yzzzzzzy
.yzkkzkky .yzkszksy .yzkszksy .yzkkzkky
.yzkozkoy .yzssksty .yztsksty .yzkkzkky
.xyzzkzz. .xyzzzzz. .xyzzzzz. .xyzzkzz.
..xzyzyz. ..xzkzkz. ..xkkkkk. ..xkkkkk.
......... ...xyyy.. ...zyzy.. ..xzyz...`)
	ribs = pixels(`
.yzzzy.
y1xy1xy
yzzyzzy
y1xy1x.
.mnnmm.
.mnlm..`)
	shin       = pixels("y..\nx..\nyzz")
	rustyBlade = pixels(`
.5.
45.
453
c53
453
45c
453
dcb
.z.
.y.`)
	buckler = pixels(`
.343.
3cdc2
3d5b2
3cbb2
.222.`)
)

func skeleton() figure {
	return monster(24, 12, walking, func(s stance) []part {
		neck := s.up - s.squash
		blade := []part{
			calm:     {"front", rustyBlade, 6, neck + 4},
			angry:    {"back", rustyBlade, -6, neck + 11},
			striking: {"front", rustyBlade.turned().mirrored(), 4, neck + 4},
			pained:   {"front", rustyBlade, 7, max(0, neck+5-2*s.nod)},
		}[s.mood]
		return []part{
			{"legs", shin, 2 - s.stride, s.far}, {"legs", shin, s.stride - 1, s.near},
			{"body", ribs.squashed(s.squash), 0, s.up + 3},
			{"head", skulls[s.mood], s.reach, neck + 8 - 2*s.nod},
			{"front", buckler, -4 - s.stride/3, max(0, neck+3)}, blade,
		}
	})
}

var (
	beetleShell = pixels(`
.......p............
......po...p........
..p...pon.po........
..po.BponBonB.......
..onCDDnCCCCCBB.....
..BDEEDDCCCCCBAB....
.BCDEDDCCCCCBACCB...
.BCDDCCCCCCCBACDCB..
BCCCCCCCCCCBBACCCB..
BBCCCCCCCBBBABCCBBA.
ABBBBBBBBBBAABBBBAA.
AAnonnonnmAAAABBAA..
.AAAAAAAAAAAAAAAA...`)
	beetleHeads = strip(`
.......z. .......z. ......... .......z.
.......zy .......zy ......... .......zy
.......zy .......zy ........z .......zy
......zzy ......zzy ........z ......zzy
.233.yzy. .233.yzy. .233...zy .233.yzy.
23443zzx. 23443zzx. 23443yzzy 23443zzx.
233uvyx.. 23ksvyx.. 23ksvzzy. 23kkkyx..
223tu2... 223ss2... 223ssyx.. 223332...
.1222y... .1222y... .1222.... .1222y...`)
	beetleLeg = pixels(".32\n32.\n2..\n3..")
)

func beetle() figure {
	return monster(32, 24, walking, func(s stance) []part {
		return []part{
			{"body", beetleShell.squashed(s.squash), -2, s.up + 2},
			{"head", beetleHeads[s.mood], 8 + s.reach, max(0, s.up+2-s.squash/2-s.nod)},
			{"front", beetleLeg, -9 + s.stride/2, s.near / 2}, {"front", beetleLeg, -4 - s.stride/2, s.far / 2},
			{"front", beetleLeg.mirrored(), 2 + s.stride/2, s.near / 2},
		}
	})
}

var wispFaces = strip(`
l..l. l...l l...l .....
l..l. ll.ll ll.ll ll.ll
..... ..... .lll. .....
..... ..l.. .lll. .lll.`)

func wisp() figure {
	return monster(24, 8, walking, func(s stance) []part {
		colors := ramp("mnopw")
		if s.mood == angry || s.mood == striking {
			colors = "BCDEw"
		}
		hover := 4 + []int{0, 1, 1, 1, 0, 0}[s.beat%6]
		return []part{
			{"back", flame(13+s.squash, 16-s.squash, s.beat, colors), 0, hover + 1},
			{"body", (colors[1:] + "w").ball(11, 9), 0, hover},
			{"head", wispFaces[s.mood], 1 + s.reach, hover + 2},
		}
	})
}

var (
	puffcapHat = pixels(`
.....GHHHGG.....
...GHIzzHGGGF...
..GHHzzzGGzzGF..
.GHHGGzGGGzyGGF.
GzzGGGGGGGGGGFFF
GzyGGGzzGGGFFyFF
FFGGGFzyFFFFFFFq
.qFFFFFFFFFFFqq.`)
	puffcapStems = strip(`
.xyyyyyx. .xyyyyyx. .xyyyyyx. .xyyyyyx.
.yzzkzzk. .yzkkzkk. .yzkkzkk. .yzzzzzz.
yzzzkzzky yzzzszzsy yzzzzzzzy yzzkkzkky
yzzHzzzzy yzzHzkzHy yzzzkkkzy yzzzzqzzy
xyzzzzzyx xyzzzzzyx xyzzkkkyx xyzzzzzyx
.xyyyyyx. .xyyyyyx. .xyyyyyx. .xyyyyyx.`)
)

func puffcap() figure {
	foot := pixels("xy.\nyzz")
	return monster(24, 14, walking, func(s stance) []part {
		return []part{
			{"legs", foot, 2 - s.stride/2, s.far}, {"legs", foot, s.stride/2 - 2, s.near},
			{"body", puffcapStems[s.mood].squashed(s.squash / 2), 0, s.up + 1},
			{"head", puffcapHat.squashed(s.squash), s.reach, s.up + 7 - s.squash/2 - s.nod},
		}
	})
}

func mite() figure {
	poses := strip(`
.55... ...... ...... ......
..54.. 554... ...... .54...
turss. turss. t54ss. turss.
srqrvs srqrvs srqrvs srqrvs
.q.q.. q.q.q. .q.q.. q.q.q.`)
	return figure{w: 8, h: 8, centred: true, clips: []clip{loop("walk", 4, 50, func(i int) []part { return []part{{"body", poses[i], 0, i / 2 % 2}} })}}
}

// nest is a mound of wax in rings, with holes that glow.
func nest() figure {
	wax := ramp("abcdue").shades()
	hole := strip(`
.bab. .bab.
bqrqb bqsqb
arsra astsa
.dud. .dud.`)
	return creature(32, 32, 28, func(s stance) (parts []part) {
		for i, width := range []int{26, 24, 19, 13, 7} {
			ring := ball(width+s.squash*(2-i/2), 10-i, func(x, y int, lit float64) geom.Color { return wax.at(lit + 0.14*chance(x/2, y, i) - 0.05) })
			parts = append(parts, part{"body", ring, i % 2 * s.reach, i*5 - i*s.squash/3 - i*s.nod/2})
		}
		glow := hole[(s.beat/2+int(s.mood))%2]
		return append(parts, part{"front", glow, -6, 7 - s.nod}, part{"front", glow, 3, 12 - s.squash - s.nod}, part{"front", glow.enlarged(2), 3, 0})
	}, breathing, flinching, dying)
}
