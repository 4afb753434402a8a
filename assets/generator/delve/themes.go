package delve

// rubble lies on every floor. With a floor's own four things, it makes eight frames of decor.
const rubble = `
.......... .......... .......... ..........
.......... ......45.. .......... ..yzzy....
..45...... ......33.. z.......z. .yzzzzy...
.3443..... .......... yzzzzzzzy. .ykzkzy...
.2332..4.. 45........ y.......y. ..zzyx..zy
.......2.. 33...4.... .......... ..y.y..y..`

var (
	boulders = paving{w: 8, h: 8, period: cell, seed: 3, jitter: 0.8}
	strata   = paving{w: 8, h: 4, period: cell, seed: 5, jitter: 0.7}
	columns  = paving{w: 4, h: 16, period: cell, seed: 6, jitter: 0.5}
	comb     = paving{w: 8, h: 8, period: cell}
)

var caves = map[string]cave{
	"roots": {
		ground: shades{0x2c1e24ff, 0x4a3532ff, 0x665040ff, 0x766250ff, 0x9a8668ff},
		rock:   shades{0x140f18ff, 0x281d26ff, 0x46302fff, 0x6e4a38ff, 0x94683fff, 0xbf955aff},
		growth: shades{0x1b3a35ff, 0x356640ff, 0x5c9446ff, 0x86b84eff, 0xd0e884ff},
		liquid: shades{0x14283cff, 0x1f4f5cff, 0x357f80ff, 0x8ac8b0ff},
		floor:  paving{w: 16, h: 8, period: groundSide, seed: 1, jitter: 0.85}, paved: 0.46, face: strata, top: boulders,
		decor: `
........... ........... .....i..... ...........
........... ........... .i...h...i. ...........
........... ..sts...... ..h.ih..h.. ...opo.....
..i....i... .szssr..... i.hh.h.hh.i ..opwon....
..h.i..h... .rrrzq.ts.. .h.ghhhg.h. ..nnnmm.op.
i.h.h.h..i. ...y..srrq. ..ghghghg.. ....y...nm.
.hghghg.h.. ...z...y... ...gfgfg... ....z...y..`,
		ornaments: `
..cddc..dc.. ....sttss... .h..i...h...
.cdcbcddcb.. ..ssztsszsr. .hi.hi..hi..
.dcb..cdb... .rsssszssrrq ih..gh.ih.i.
cdb....dc... ..qrrrrrrqq. .hi.h...hih.
dcb....cdc.. .....zy..... .g..hi..g.h.
dc....dcbdc. .ts..zy..... ih..g..ih.g.
cd....db..c. szsr.zy.sts. .h.ih...h...
.dc..dc...b. rrrq.zyszsrq .g..h...gi..
.cb..cb..... .y...zy.qrq. .hi.g...v...
.c...c...... .z..yzy..y.. .v......h...
.b...b...... hyhhyzyxhzh. ............`,
	},
	"drowned": {
		ground: shades{0x16202eff, 0x28404cff, 0x41626aff, 0x4e7478ff, 0x7aa39aff},
		rock:   shades{0x0c101cff, 0x172434ff, 0x263f50ff, 0x3e6470ff, 0x5c8c90ff, 0x92bfb2ff},
		growth: shades{0x123238ff, 0x1f5c54ff, 0x338a6aff, 0x58b584ff, 0xb0e8b0ff},
		liquid: shades{0x0e1830ff, 0x1c3c60ff, 0x33708fff, 0x8fd0d0ff},
		floor:  paving{w: 16, h: 16, period: groundSide, seed: 2, square: true}, paved: 0.7,
		face: paving{w: 8, h: 4, period: cell, seed: 2, square: true}, top: boulders,
		decor: `
........... ........... ...cddc.... ...........
..i........ ..45554.... ....cb..... ...........
..h...i.... ..34443.... ..cdddcb... ....p......
.h....h.... ..34332.... .cdeddcbb.. ..p.o..p...
.h..i..h... ..3433245.. .cnonnmmb.. ..o.o.o..p.
..h.h..h... .4554433432 .bcdccbba.. ...non..o..
..ghg.gg... .3333222.22 ..bbbbaa... ....nm.nm..`,
		ornaments: `
.4555555443. cdddddddddcb ...344432...
..34444332.. .rssssssrq.. ..34kkkk32..
...454332... .rssuussrq.. .34k3k3kk32.
...454332... .rsussusrq.. .4k3k3k3kk2.
...4h4332... .rssuussrq.. .4k3k3k3kk2.
...hi4232... .rssuussrq.. .3k3opo3kk2.
...4h4332... .rsssusrrq.. .333opon222.
...454332... .rssssr.rq.. ....opon....
...45433h... .rs.srr..q.. ....poon....
..345443hg.. .r..sr...... ....opnn....
.4555444332. ....r....... ..ponppopo..`,
	},
	"hive": {
		ground: shades{0x33191fff, 0x4a2e2cff, 0x684838ff, 0x76553cff, 0xa07c48ff},
		rock:   shades{0x1a0e16ff, 0x33191fff, 0x5c2e22ff, 0x9a5a24ff, 0xcf8a2eff, 0xf5c458ff},
		growth: shades{0x5c2e22ff, 0x8c6428ff, 0xdc9c30ff, 0xf7c850ff, 0xfff3b0ff},
		liquid: shades{0x4a2410ff, 0x84500fff, 0xb8801eff, 0xf5dc8aff},
		floor:  paving{w: 16, h: 16, period: groundSide, seed: 3}, paved: 0.68, face: comb, top: strata,
		decor: `
........... ........... ........... ...........
........... ....ij..... ........... ...........
...ez...... ....hi..... ........... ...uv......
..ezzy.ez.. ...hiih.... ..zzez..... ..uvwu.....
..ezyyezzy. ...hihg..i. .zyezyez... ..tuut..uv.
ez.yyxeyyx. ..hiihhg.hg .ky.xyxyz.. ..cttc.tuut
yx.....xx.. .ghhhggfghg ........... ...cc...cc.`,
		ornaments: `
.hiijjiiihh. ...cdddc.... ............
..hijiihhg.. ..cdakkdc... ....zez.....
..hiih.hig.. .cdakkkkdc.. ...zeIey....
...ih...ig.. .dakskskkd.. ...eIGGe.ez.
...ih...h... .dkkkkkkkd.. .ezeIGFyezIy
...jh....... .cdkkkkkdc.. ezIyeGFyeIGy
...ih...j... ..cuuuuuc... eIGyyeeyeGFy
..hjih..h... ...hiih..... yGFy.yx..yy.
..hiig...... ....ih...... .yy.........
...hg....... ....j....... ............
.hhiihhg.... ...hih...... ............`,
	},
	"crystal": {
		ground: shades{0x1c1632ff, 0x32284eff, 0x4c4070ff, 0x584c80ff, 0x8174aaff},
		rock:   shades{0x0f0b1eff, 0x1e163aff, 0x35265cff, 0x54408cff, 0x7a60b8ff, 0xb098e0ff},
		growth: shades{0x2a2a66ff, 0x44529cff, 0x5c8cd0ff, 0x7cd0ecff, 0xd8fbffff},
		liquid: shades{0x1a1450ff, 0x38309cff, 0x5a68d8ff, 0xb4d0ffff},
		floor:  paving{w: 32, h: 16, period: groundSide, seed: 4, jitter: 1}, paved: 0.62, face: columns, top: boulders,
		veins: shades{0x55308fff, 0x8c52ccff, 0xc58cf2ff},
		decor: `
........... ........... ....E...... .....p.....
........... ........... ...EDC..... ....pon....
........... ........... ...EDC..E.. .p..pon....
........... ........... ...EDB.EDB. pon.pom..p.
........... ....p...... E..DDB.DCB. .onmonm.pom
..E........ ...pom..... DC.DCBDCB.. .onmonmpom.
.EDB...D... ...onm..o.. .DCDCBCBA.. ..nmnnmnm..
.DCB..DCB.. .o.nml.onm. ..BCBABA... ...mmlml...`,
		ornaments: `
.....p...... .......E.... ............
....pwo..... ......EwD... ............
....pon..p.. .E....EDC... ..p.........
.p..pon.pon. EDC...EDC... .pon....E...
pon.pom.pom. EDC..EDCB... .ponn..EDC..
ponmpomponm. .DCB.EDCB.E. ..onm.EDCB..
.onmoomonm.. .DDBEDCB.EDB ..onm.DCB...
.ponoomonm.p ..DCDDCBEDCB ...nmDCB....
..ononmnm.om ..CCDCBBDCB. ............
..nnmnmnmnm. ...BCCBACB.. ............
...mmlmlml.. ....BBAAA... ............`,
	},
	"forge": {
		ground: shades{0x181220ff, 0x2c2430ff, 0x483c46ff, 0x544650ff, 0x7a666aff},
		rock:   shades{0x0e0a14ff, 0x1c1622ff, 0x322838ff, 0x4c3e4eff, 0x6c5864ff, 0x9c8284ff},
		growth: shades{0x241c26ff, 0x38282eff, 0x6a3430ff, 0xa8503aff, 0xff8c3aff},
		liquid: shades{0x8c1c2cff, 0xe04a24ff, 0xff9430ff, 0xffe070ff},
		floor:  paving{w: 16, h: 16, period: groundSide, seed: 5, jitter: 0.45}, paved: 0.8, face: columns, top: strata,
		veins: shades{0x5c1633ff, 0xa8253cff, 0xe5483aff, 0xff8c3aff},
		decor: `
........... ........... ........... ...........
........... ........... ........... ....33.....
........... ........... ...2332.... ...3t22....
.......3... 4555544443. ..3stts2... ..32ut21...
..33...21.. .34443332.. .32tvut21.. ..2t2s21.3.
.3r21...... ...2321.... .223ss221.. .32s2211.s2
.2211..3s.. ..344332... ..222111... .2221111.21`,
		ornaments: `
..34444332.. ..43....43.. ...344432...
.34kkkkkk32. ..4.3...4.3. ..34kkkk32..
.33kstutk22. ..33....33.. .34krrrrk32.
..3stuvus2.. ...4.....4.. .4krkskskr2.
....tuvt.... ...3.....3.. .4kskukuks2.
....tvut.... ..4.3...4.3. .4ktkvkvkt2.
....uvus.... ..33....33.. .4kukwkvku2.
....tuvt.... ...4....yzzy .3444333222.
....tvut.... ...3....kzky ............
..sstuvuts.. ..4..4..zzyx ............
.rstuvvuutsr ...44...y.y. ............`,
	},
}

// spores is the floor of the example mod.
var spores = cave{
	ground: shades{0x22182aff, 0x3e2c40ff, 0x5a4454ff, 0x685060ff, 0x8e727cff},
	rock:   shades{0x120c1aff, 0x24182cff, 0x422a48ff, 0x684468ff, 0x926488ff, 0xc498acff},
	growth: shades{0x1c3c44ff, 0x2a6a68ff, 0x44a088ff, 0x7ad8a8ff, 0xd8ffd8ff},
	liquid: shades{0x24401cff, 0x4a7c28ff, 0x84b83aff, 0xdcf58aff},
	floor:  paving{w: 8, h: 8, period: groundSide, seed: 6, jitter: 0.9}, paved: 0.42, face: boulders, top: boulders,
	decor: `
........... ........... ...GHHG.... ...ijji....
........... ........... .GHzHGGGF.. ..ijwjih...
........... ..GH....... GzGGGzGFFF. ..hhhhgg...
..j....j... .GzGF...... .qFFFFFFq.. ....y...ij.
..i..j.i... ..y...GH... ....zy..... ....z..hhhg
j.h..i.h... ..z..GzGF.. ....zy..... ....z...y..
h.h..h.h... ..y...y.... ...yzyx.... ...yzy..z..`,
	ornaments: `
...GHHHGG... ............ .i...j...i..
.GHzzHGGzGF. ..ijjiih.... .h...i...h..
GHGzGGGGGFFF .ijwjiihhg.. .h...h..ih..
.qFFFFFFFFq. ..gggggg.... ih...h...h..
.....zy..... ......ijjih. .h..ih...j..
.....zy..GH. .....ijwihhg .j...h......
.GH..zy.GzGF ......ggggg. .....h......
GzGF.zy..y.. .ijih....... .....j......
.y..yzyx.z.. ijwihg...... ............
.z..yzyx.y.. .gggg....... ............`,
}
