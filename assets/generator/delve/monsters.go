package delve

import "perigee/engine/base/geom"

var (
	ratBody = pixels(`
...4.4.4...
..3444443..
.344544433.
33444443333
33343333333
23333333332
22323333222
.22222222..`)
	ratHeads = strip(`
.HH..GG... .HH..GG... HH..GG.... ..........
HGGH.FG... HGGH.FG... GGH.FG.... .HH.......
HGF4443... HGF4443... GF44k44.H. HGGH443...
.H445544.. .H44kk44.. H445sk44G. .HF45544..
.344ks544H .344sv544H .3444qzqz. .344kk544H
.3344r444G .3344s444G .334qqq... .33444444G
..23333z.. ..23qzqz.. ..23qGqz.. ..2333qz..
.......z.. ...2333... ...2333... ..........`)
	ratTails = strip(`
.G... ..... G....
G.... GG... .G...
G.... ..G.. .G...
.G... ..G.. .G...
..GFF ...FF ..FFF`)
	ratPaw = pixels("2.\nGH")
)

func rat() figure {
	return monster(28, 16, walking, func(s stance) []part {
		return []part{
			{"back", ratTails[s.beat%3], -9, s.up + 3},
			{"legs", ratPaw, -4 + s.stride/2, s.near}, {"legs", ratPaw, 2 - s.stride/2, s.far},
			{"body", ratBody.squashed(s.squash), -2, s.up + 1},
			{"head", ratHeads[s.mood].outlined(), 4 + s.reach, max(0, s.up+1-s.squash/2-s.nod)},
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
	return monster(28, 18, hopping, func(s stance) []part {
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
	return monster(28, 12, walking, func(s stance) []part {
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
.......E............
......ED...E........
..E...EDC.ED........
..ED.gEDCgDCg.......
..DChiiChhhhhgg.....
..gijjiihhhhhgfg....
.ghijiihhhhhgfhhg...
.ghiihhhhhhhgfhihg..
ghhhhhhhhhhggfhhhg..
gghhhhhhhgggfghhggf.
fggggggggggffggggff.
ffCDCCDCCBffffggff..
.ffffffffffffffff...`)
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
	return monster(36, 24, walking, func(s stance) []part {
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
	return monster(28, 8, walking, func(s stance) []part {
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
	return monster(28, 14, walking, func(s stance) []part {
		return []part{
			{"legs", foot, 2 - s.stride/2, s.far}, {"legs", foot, s.stride/2 - 2, s.near},
			{"body", puffcapStems[s.mood].squashed(s.squash / 2), 0, s.up + 1},
			{"head", puffcapHat.squashed(s.squash), s.reach, s.up + 7 - s.squash/2 - s.nod},
		}
	})
}

func mite() figure {
	poses := strip(`
.d.... ...... ...... ......
..cd.. dc.... ...... .dc...
qrsrq. qrsrq. dcsrq. qrsrq.
1qqquq 1qqquq 1qqquq 1qqquq
.1.1.. 1.1.1. .1.1.. 1.1.1.`)
	return figure{w: 8, h: 8, centred: true, clips: []clip{loop("walk", 4, 50, func(i int) []part { return []part{{"body", poses[i], 0, i / 2 % 2}} })}}
}

// nest is a dome of comb, whose cells glow as the brood stirs.
func nest() figure {
	wax, brood := ramp("abcdue").shades(), ramp("kqrst").shades()
	door := pixels(`
..duuuud..
.uckkkkcu.
dukkkkkkud
ukvkvkkkkc
ukkkkkkkkc
dqkkkvkvkb
crqqqqqqrb`)
	return creature(36, 36, 30, func(s stance) []part {
		w, h := 27+s.squash, 34-2*s.squash
		dome := ball(w, h, func(x, y int, lit float64) geom.Color {
			id, piece := paving{w: 6, h: 5, period: 60}.at(x*27/w, y*34/h)
			switch {
			case y > h*3/4:
				return 0
			case piece == joint:
				return wax.at(0.25 + 0.65*lit)
			case id > 0.75 && piece != litEdge:
				return brood.step(2 + (int(id*100)+s.beat/2+int(s.mood))%3)
			case piece == litEdge:
				return wax.at(lit*0.4 - 0.1)
			}
			return wax.at(lit * 0.55)
		})
		return []part{{"back", ramp("bcdu").ball(30, 7), 0, 0}, {"body", dome, 0, 2 - h/4}, {"front", door, 0, 0}}
	}, breathing, flinching, dying)
}
