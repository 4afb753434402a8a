package brawler

import "fmt"

// greyBoxMap is a minimal stage made of colour blocks, for a designer to start from.
func greyBoxMap() []byte {
	t := &tmx{depth: 1}
	ground := func(properties ...any) func() {
		return func() {
			t.rect("", "", 0, 640, 1920, 96, properties...)
			t.object("", "", `x="1280" y="640"`, `<polygon points="0,0 128,-64 320,-64 320,-128 384,-128 384,0"/>`, properties...)
			t.rect("", "one_way", 704, 512, 160, 16, properties...)
		}
	}
	t.layer("imagelayer", "background_far", "", func() { t.properties("color", "#30343c") })
	t.layer("objectgroup", "background_mid", `parallaxx="0.5"`, func() {
		for i := range 5 {
			t.rect("", "", 60+i*320, 260+i%3*70, 200, 400, "color", "#454a55")
		}
	})
	t.layer("objectgroup", "level_collision", `visible="0"`, ground())
	t.layer("objectgroup", "level_visual", "", ground("color", "#8a909c"))
	t.layer("objectgroup", "actors", "", func() {
		t.point("player_spawn", 96, 640)
		t.rect("", "crate", 240, 592, 48, 48, "color", "#b9773f")
		t.rect("", "exit", 1824, 512, 64, 128, "color", "#7de85c")
	})
	t.layer("objectgroup", "yard", "", func() {
		t.rect("yard", "battle_zone", 480, 224, 608, 416)
		t.point("enemy_spawn", 1000, 640, "kind", "punk")
	})
	return fmt.Appendf(nil, xmlHeader+`<map version="1.8" orientation="orthogonal" renderorder="right-down" width="60" height="23" tilewidth="32" tileheight="32" `+
		`infinite="0" parallaxoriginx="640" parallaxoriginy="360" nextlayerid="%d" nextobjectid="%d">`+"\n%s</map>\n", t.layers+1, t.objects+1, t.String())
}
