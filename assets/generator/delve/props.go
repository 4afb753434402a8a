package delve

import (
	"math"

	"perigee/engine/base/geom"
)

var (
	brazier = pixels(`
4..1a1a11a1..3
43a1b1ab1a1a32
34444443333322
.233333222221.
..1222222111..
....23u321....
.....2321.....
....32.221....
...32..2.21...
..343.232.221.`)
	chests = strip(`
.................. ..udbbbbbbbbbbdc..
.................. .udabbbbbbbbbbadc.
.................. .udaabbbbbbbbaadc.
..udcddddddddcuc.. .udaaaaaaaaaaaadc.
.uvdddeeddedddudb. .duuuuuuuudddddcb.
.udccdddcddcccdcb. .dakkkkkkkkkkkkab.
.udccccccccccbdcb. .dakkkkkkkkkkkkab.
.dcbbbbuvudbbbcbb. .daakkkkkkkkkkaab.
.uuuuuuukkcddddcb. .uuuuuuuuudddddcb.
.dcaaaadukcaaacba. .dcaaaadukcaaacba.
.udccccbccbcccdcb. .udccccbccbcccdcb.
.udbcbbbbbbcbbdcb. .udbcbbbbbbcbbdcb.
.dcbbbbbbbbbbbcba. .dcbbbbbbbbbbbcba.
.cbaaaaaaaaaaabba. .cbaaaaaaaaaaabba.`)
	stairs = pixels(`
.344434444344443444332.
34554345443454434443332
34322222222222222222332
34211111111111111111232
2321kkkkkkkkkkkkkkk1221
3421kkkkkkkkkkkkkkk1332
3421kk11111111111kk1432
3421kkkkkkkkkkkkkkk1332
2321k1222222222221k1221
3421k1111111111111k1332
34211233333333333211432
34211222222222222211332
23212344444344444321221
34212333333233333321332
34223455544455454432432
34323444443444444432332
23322333332333333322221
.221.11111111111111.11.`)
	seal = pixels(`
.4..4..4..4..4..4.
.3..3..3..3..3..3.
343343343343343342
.3..3..3ss3..3..3.
.3..3..suts..3..3.
.3..3..rtsr..3..3.
343343343rr3343342
.3..3..3..3..3..3.
.3..3..3..3..3..3.
343343343343343342
.2..2..2..2..2..2.
.2..2..2..2..2..2.`)
	chainLink = pixels(".443.\n4...3\n.332.")
	shrine    = pixels(`
.......3443.......
.....34554432.....
....3454444332....
....3441111332....
...344111111332...
...341o1111o132...
...341111111132...
...344111111332...
..34444111133322..
.3454444334333322.
.3444343443323322.
.3443454..4332322.
.343345....432222.
.343334....332222.
..33233444332222..
..34323333322322..
..34434433323322..
..34434433323322..
.3444344333233222.
345554544444433332
3443o343o333o32222
233333333222222221`)
	stall = pixels(`
..p.....s..........5......
.non...rsr...uv...45..DE..
.opn...stq..uvud.d4...CD..
.nnm...rrq.duudc.bd..BCCB.
dedddeddddddedddddddeddddc
cddcddddcdddddcddddddcdccb
bccccccccccccccccccccccbba
.rsszzyrsszzyrsszzyrsszzy.
.rsszzyrsszzyrsszzyrsszzy.
.qrryyxqrryyxqrryyxqrryyx.
.bq..x..q..x..q..x..q..xa.
.cb....................ba.
.cb....................ba.`)
	anchor = pixels(`
...3443...
..345543..
.34522432.
.34411332.
.23444322.
3233332221
3422222221
2343333221
.22222211.`)
	grave = pixels(`
...344432...
..34554432..
.3454444332.
.3444224332.
.3422222232.
.3444224332.
.3444223332.
.3444223322.
.h443333322.
.gh333332g2.
bghgbccbghba
.abbbbbbbba.`)
	emberHeart = pixels(`
.stt...tts.
stuut.tuuts
tuvwuuuvuts
tuwvvvvvuts
stuvvwvvuts
.stuvvvuts.
..stuvuts..
...stuts...
....sts....
.....s.....`)
)

// spikedBall is what a trap swings.
func spikedBall() art {
	spikes := drawn(22, 22, func(x, y int) geom.Color {
		dx, dy := float64(x)-10.5, float64(y)-10.5
		if math.Hypot(dx, dy) > 11-9*math.Abs(math.Sin(4*math.Atan2(dy, dx)))*0.62 {
			return 0
		}
		return steel.shades().at(0.75 - (dx+dy)/50)
	})
	return spikes.stamp(ramp("112234").ball(15, 15), 4, 4).stamp(pixels("5....4\n2....1\n......\n......\n..54..\n..31.."), 8, 7)
}

func props() figure {
	bob := []int{0, 0, 1, 2, 2, 1}
	aboutPivot := func(a art) part { return part{"body", a, 0, footprint - a.h()/2} }
	return figure{w: 32, h: 40, below: 8, clips: []clip{
		fixed("brazier_out", shadow(14), part{"body", brazier, 0, 0}),
		loop("brazier", 6, 90, func(i int) []part {
			return []part{shadow(14), {"body", brazier.recolored("ab", "su"), 0, 0}, {"glow", flame(12, 16, i, "rstuvw"), 0, 8}}
		}),
		loop("chest", 12, 110, func(i int) []part {
			parts := []part{shadow(20), {"body", chests[0], 0, 0}}
			if i < len(glints) {
				parts = append(parts, part{"glow", glints[i], -6, 7})
			}
			return parts
		}),
		once("chest_open", 3, 70, func(i int) []part {
			return []part{shadow(20), {"body", chests[min(i, 1)].squashed([]int{2, -2, 0}[i]), 0, 0}}
		}),
		fixed("stairs", aboutPivot(stairs)),
		loop("shrine", 6, 130, func(i int) []part {
			return []part{shadow(22), {"body", shrine, 0, 0}, {"glow", flame(6, 8, i, "nopw"), 0, 8}}
		}),
		fixed("shrine_spent", shadow(22), part{"body", shrine.recolored("o", "1"), 0, 0}),
		fixed("stall", shadow(28), part{"body", stall, 0, 0}),
		fixed("anchor", shadow(12), part{"body", anchor, 0, 0}),
		fixed("ball", aboutPivot(spikedBall())),
		fixed("seal", aboutPivot(seal)),
		loop("ember_heart", 6, 110, func(i int) []part {
			return []part{shadow(10), {"back", flame(13, 17, i, "qrst"), 0, 8 + bob[i]}, {"body", emberHeart, 0, 5 + bob[i]}}
		}),
		fixed("grave", shadow(14), part{"body", grave, 0, 0}),
	}}
}

var glints = strip(`
..... ..w.. .....
..... ..w.. ..v..
..w.. wwwww .vwv.
..... ..w.. ..v..
..... ..w.. .....`)
