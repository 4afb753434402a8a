package delve

import (
	"fmt"
	"strings"
)

// icons are drawn side by side. Weapons point to the top right.
var icons = []struct{ names, art string }{
	{"pick sword spear hammer sling wand", `
...34554..... ...........5w ..........55w .....45...... ......dc..... .........p...
..3445554.... ..........5w4 ........455w4 ....4554..... .....dc.y.... ........pop.w
......34554.. .........5w43 ........45w43 ...455443.... .....dc..y... .......powon.
.......cd554. ........5w43. ........d443. ...3544443... .....cb...zx. .......opon..
......cdb345. .......5w43.. ......sdc33.. ....34u44432. .....cb...x4. ......udnn...
.....cdb..454 ..u...5w43... .....rdcs.... .....3dd43322 .....cb..y..y ......dcd....
....cdb...354 ..du.5w43.... .....dcr..... .....dc333221 .....dcccccdc .....CB....w.
...cdb.....44 ...du443..... ....dc.r..... ....dcb.2221. ....dcbbbbbb. ....CB.......
..cdb......43 ....du3...... ...dc........ ...dcb...11.. ...dcb....... ...CB........
.cdb.......3. ...bcdu...... ..dc......... ..srq........ ..srq........ ..CB.........
cdb.......... ..bca.dc..... .dc.......... .srq......... .srq......... .CB..........
bb........... uda.......... 4c........... dcb.......... dcb.......... ud...........
............. dc........... 3............ bb........... bb........... d............`},
	{"potion elixir oil bomb flare map", `
....cdc.... ....uvu.... ....dc..... ........u.v .........v. .edeeeeeed.
....bcb.... ....dud.... ...3443.... .......ytu. .......uvwu dzezzzzzzed
...45543... ....4p3.... ....32..... .....3y...t ......tuvu. cdeezeezedc
....4.3.... ....4p3.... ..34443.33. ...2343.... ......zyt.t .ezbzzzzse.
...4..53... ...4DDE3... .3455443..3 ..233322... .....szyx.. .ezzbzzsze.
..4sttss3.. ...4DED3... 34uvuuut3.3 .23543221.. ....sts.... .ezzzbzzse.
.4swtsssr3. ..4CDwDC3.. 34uvtuut33. 2345332211. ...stsr.... .ezzbzbzze.
.4stssssr3. ..4CDDCB3.. 34utstut2.. 2333322211. ..zzyr..... .ezbzzzbzd.
.4sssssrq3. .4CDCCCCB3. 34uutttc2.. 2232222111. .stsx...... .dezzezzed.
..3rrrrq3.. .4BCCCBBA3. .3tttcc2... .22221111.. stsr....... dzezzzzzzed
...33332... ..3333332.. ..22222.... ..111111... rrq........ cdddcdddddc`},
	{"helm mail boots ring_ember ring_leech charm", `
.....sts.... .344....432. ...deed..... ....tu..... ....hi..... ..dc...cd..
....srr..... 34554..44332 ...cddc..... ...tvus.... ...hjig.... .d.......d.
...345543... 345454434332 .w.bccb..... ...suss.... ...gihg.... .c.......c.
..34w54432.. 33.454343.22 5w5cdcb..... ...ursd.... ...4fg3.... ..d.....d..
.3455444332. ...545432... .54cdcb..... ..uvuudc... ..455432... ...c...c...
.3454443332. ...454343... ..4cucb..... .uv....dc.. .45....32.. ....uvd....
.uuuuvuuddc. ...343432... ...cdcbb.... .ud....dc.. .43....32.. ...uopnd...
.34kkk4kkk2. ...bcudcb... ...cddccdc.. .ud....dc.. .43....32.. ..uopwond..
.34kkk4kkk2. ..34543432.. ..bccdddedc. .dd....cb.. .33....21.. ..unoonmc..
.343k.3.k32. ..34343232.. ..bccccccbb. ..dduucb... ..334421... ...dnnmc...
.232.....21. ..232..221.. ..aaa.aaaaa. ...cccb.... ...2221.... ....dcc....`},
	{"fang gem heart", `
.ccdddcb. ......... ...........
.bcuvdbb. ..opppo.. .sss...ssr.
.yzwzzyx. .opwppon. sHIts.sssrq
.yzwzzyx. opwpooonm sIttsssssrq
..yzzzyx. nooonnnmm sttssssssrq
..yzzyx.. .nonnnmm. rssssssssrq
..yzzyx.. ..nonmm.. .rssssssrq.
..zzyx... ...nmm... ..rssssrq..
.zzyx.... ....m.... ...rssrq...
zsr...... ......... ....rrq....
.r....... ......... .....q.....`},
}

var coinSpin = strip(`
..uuu.. ..uu... ...u... ...uu..
.uvvud. .uvud.. ...v... ..uvud.
uvududc .uvdd.. ...v... ..uddc.
uvududc .uudc.. ...u... ..uudc.
uuududc .uudc.. ...u... ..uudc.
.duddc. .dddc.. ...d... ..dddc.
..ccc.. ..cc... ...c... ...cc..`)

// boonSigns are white on a medal of a colour.
var (
	boonSigns = strip(`
.....ww .ww.ww. ...www. .ww.... ...w... ..w.... .wwww.. ...wwww
....www wwwwwww ..www.. .ww..w. ..ww... .wwwww. ....ww. .....ww
w..www. wwwwwww .www... .ww.w.. ..www.. ..w...w ...w.ww ....w.w
.wwww.. wwwwwww .wwwww. .www..w .wwwww. ......w ..w...w ...w..w
..ww... .wwwww. ...ww.. .wwwww. .ww.ww. w.....w .w....w ..w....
.w.ww.. ..www.. ..ww... .wwwwww .w...w. .wwwww. w...... .w.....
w...... ...w... ..w.... .ww.www ..www.. ....... ....... w......`)
	boonMedals = []ramp{"qrs", "qFG", "ABC", "qst", "bcd", "lmn", "abc", "fgh"}
)

func items() figure {
	f := figure{w: 16, h: 16, centred: true}
	for _, row := range icons {
		for i, picture := range strip(row.art) {
			f.clips = append(f.clips, fixed(strings.Fields(row.names)[i], part{"body", picture, 0, 0}))
		}
	}
	f.clips = append(f.clips, loop("coin", 4, 110, func(i int) []part { return []part{{"body", coinSpin[i], 0, 0}} }))
	for i, sign := range boonSigns {
		f.clips = append(f.clips, fixed(fmt.Sprint("boon_", i+1),
			part{"back", ramp("bcdu").ball(13, 13), 0, 0}, part{"body", boonMedals[i].ball(11, 11).upsideDown(), 0, 0}, part{"front", sign.recolored("w", "v"), 0, 0}))
	}
	return f
}
