package brawler

import "fmt"

// The heights of the street and the raised quay, in pixels.
const street, quay = 640, 576

// stretch is level ground, in cells.
type stretch struct {
	name          string
	from, to, top int
}

var (
	grounds = []stretch{{"street", 0, 39, 20}, {"bridgehead", 39, 42, 18}, {"quay", 51, 71, 18}, {"ledge_1", 73, 74, 18}, {"ledge_2", 76, 77, 19}, {"dock", 79, 100, 20}}
	shelves = []stretch{{"scaffold_left", 54, 58, 14}, {"scaffold_right", 63, 67, 14}}
	canals  = []stretch{{"canal", 42, 51, 22}, {"lock", 71, 79, 22}}
)

// rampFrom is the column at which the street begins its climb of two rows in four columns.
const rampFrom = 35

func stageMap() []byte {
	t := &tmx{depth: 1}
	t.properties("ambience", "audio/ambience.wav", "ambient", "#ffaaa2d2", "boss_music", "audio/boss.wav", "music", "audio/music.wav")
	t.line(`<tileset firstgid="1" source="tiles/street.tsx"/>`)
	t.line(`<tileset firstgid="%d" source="props/props.tsx"/>`, firstProp)
	for i, name := range []string{"far", "mid"} {
		speed := []float64{0.25, 0.55}[i]
		t.layer("imagelayer", "background_"+name, fmt.Sprintf(`parallaxx="%v" repeatx="1"`, speed), func() {
			t.line(`<image source="background/%s.png" width="%d" height="%d"/>`, name, backgroundW*density, backgroundH*density)
		})
	}
	t.layer("objectgroup", "level_collision", `color="#4dff88" visible="0"`, t.collision)
	t.tiles("level_visual", groundTiles())
	t.layer("group", "props_back", "", func() {
		t.tiles("walls", wallTiles())
		t.layer("objectgroup", "street_furniture", `draworder="index"`, t.backProps)
	})
	t.layer("objectgroup", "actors", "", func() {
		t.point("player_spawn", 128, street)
		for _, at := range [][2]int{{300, street}, {1252, quay}, {1910, quay}, {2656, street}} {
			t.prop("crate", "crate", at[0], at[1], "snack", at[0] > 1000)
		}
		t.prop("lift", "lift", 1408, quay+144, "dx", 64, "dy", 0, "seconds", 3.5)
	})
	t.layer("group", "props_front", "", func() {
		t.tiles("water", waterTiles())
		t.layer("objectgroup", "foreground", "", t.frontProps)
	})
	t.layer("objectgroup", "effects", "", func() {})
	t.layer("objectgroup", "markers", `color="#ffd166"`, func() {
		t.rect("", "camera_bounds", 0, 0, mapColumns*cell, mapRows*cell)
		t.rect("", "exit", 3136, street-160, 48, 160)
		for _, c := range canals {
			t.rect(c.name, "hazard", c.from*cell, c.top*cell+24, (c.to-c.from)*cell, 40)
		}
	})
	t.layer("group", "zones", "", t.zones)
	return fmt.Appendf(nil, xmlHeader+`<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%d" `+
		`infinite="0" parallaxoriginx="640" parallaxoriginy="360" backgroundcolor="#140f26" nextlayerid="%d" nextobjectid="%d">`+"\n%s</map>\n",
		mapColumns, mapRows, cell, cell, t.layers+1, t.objects+1, t.String())
}

func (t *tmx) collision() {
	for _, g := range grounds {
		t.rect(g.name, "", g.from*cell, g.top*cell, (g.to-g.from)*cell, (mapRows-g.top)*cell)
	}
	t.object("ramp", "", fmt.Sprintf(`x="%d" y="%d"`, rampFrom*cell, street), `<polygon points="0,0 128,-64 128,0"/>`)
	for _, s := range shelves {
		t.rect(s.name, "one_way", s.from*cell, s.top*cell, (s.to-s.from)*cell, 18)
	}
}

func (t *tmx) zones() {
	type spawn struct {
		kind       string
		wave, x, y int
	}
	zone := func(name string, x, w, floor int, spawns ...spawn) {
		t.layer("objectgroup", name, `color="#ff5fa2" opacity="0.4"`, func() {
			t.rect(name, "battle_zone", x, floor-416, w, 416, "exit", "right")
			t.rect("", "zone_trigger", x+112, floor-416, w-224, 416)
			t.rect("", "zone_camera", x, floor-384, w, 480)
			t.point("zone_entrance", x-48, floor)
			for _, s := range spawns {
				t.point("enemy_spawn", x+s.x, s.y, "kind", s.kind, "wave", s.wave)
			}
		})
	}
	zone("zone_01_intro", 448, 640, street, spawn{"punk", 1, 560, street}, spawn{"punk", 1, 470, street},
		spawn{"punk", 2, 70, street}, spawn{"bruiser", 2, 560, street})
	zone("zone_02_platform", 1712, 544, quay, spawn{"punk", 1, 380, 448}, spawn{"bruiser", 1, 470, quay},
		spawn{"punk", 2, 80, 448}, spawn{"punk", 2, 370, 448}, spawn{"punk", 2, 480, quay}, spawn{"bruiser", 3, 60, quay}, spawn{"bruiser", 3, 480, quay})
	zone("zone_03_exit", 2600, 488, street, spawn{"punk", 1, 420, street}, spawn{"bruiser", 1, 350, street}, spawn{"boss", 2, 410, street})
}

func groundTiles() *grid {
	var g grid
	for _, s := range grounds {
		for column := s.from; column < s.to; column++ {
			top, below := flatTile+drainTile*(column%9/8), fillTile
			switch left, right := column == s.from && s.from > 0 && s.name != "bridgehead", column == s.to-1 && s.to < mapColumns && s.name != "street"; {
			case left && right:
				top, below = ledgeTile, pillarTile
			case left:
				top, below = leftEdgeTile, fillLeftTile
			case right:
				top, below = rightEdgeTile, fillRightTile
			}
			g.set(column, s.top, top)
			for row := s.top + 1; row < mapRows; row++ {
				g.set(column, row, below)
				if below == fillTile && chance(column, row, 11) < 0.12 {
					g.set(column, row, mossTile)
					g[row][column] |= flippedX * uint32(column%2)
				}
			}
		}
	}
	for step := range 4 {
		column, row := rampFrom+step, street/cell-1-step/2
		for under := row + 1; under <= street/cell; under++ {
			g.set(column, under, fillTile)
		}
		g.set(column, row, slopeLowTile+step%2)
		if step%2 == 0 {
			g.set(column, row+1, underSlopeTile)
		}
	}
	for _, s := range shelves {
		for column := s.from; column < s.to; column++ {
			g.set(column, s.top, platformTile)
		}
		g.set(s.from, s.top, platformLeftTile)
		g.set(s.to-1, s.top, platformRightTile)
	}
	return &g
}

func wallTiles() *grid {
	var g grid
	for _, house := range []stretch{{"", 0, 9, 9}, {"", 16, 31, 10}, {"", 84, 100, 11}} {
		for column := house.from; column < house.to; column++ {
			end := column == house.from || column == house.to-1
			for row := house.top; row < street/cell; row++ {
				tile := wallTile
				switch {
				case row == house.top && end:
					tile = wallCornerTile
				case row == house.top:
					tile = wallTopTile
				case end:
					tile = wallEdgeTile
				case row == street/cell-1:
					tile = wallBaseTile
				case chance(column, row, 12) < 0.2:
					tile = wallWornTile
				}
				g.set(column, row, tile)
				if column == house.to-1 {
					g[row][column] |= flippedX
				}
			}
		}
	}
	for _, fence := range []stretch{{"", 9, 16, 17}, {"", 31, 35, 17}, {"", 80, 84, 17}} {
		for column := fence.from; column < fence.to; column++ {
			g.set(column, fence.top, fenceTopTile)
			g.set(column, fence.top+1, fenceTile)
			g.set(column, fence.top+2, fenceTile)
		}
	}
	for _, s := range shelves {
		for row := s.top + 1; row < quay/cell; row++ {
			g.set(s.from, row, postTile)
			g.set(s.to-1, row, postTile)
		}
	}
	return &g
}

func waterTiles() *grid {
	var g grid
	for _, c := range canals {
		for column := c.from; column < c.to; column++ {
			g.set(column, c.top, waterTile)
			g.set(column, c.top+1, deepTile)
		}
	}
	return &g
}

var lamps = [][2]int{{372, street}, {1010, street}, {1292, quay}, {1650, quay}, {2190, quay}, {2640, street}}

type placed struct {
	name string
	x, y int
}

func (t *tmx) backProps() {
	for _, x := range []int{36, 120, 204, 724, 812, 900} {
		t.prop([]string{"window_lit", "window_dark"}[x/4%3/2], "", x, 432)
	}
	for _, p := range []placed{
		{"shutter", 40, street}, {"poster", 222, 570}, {"hydrant", 250, street}, {"dumpster", 400, street}, {"noodle_shop", 544, street}, {"neon_sign", 588, 452},
		{"vending", 768, street}, {"poster", 846, 570}, {"fan", 904, 530}, {"barrel", 920, street}, {"cone", 1070, street},
		{"container", 1760, quay}, {"container_red", 1972, quay}, {"barrel", 2150, quay},
		{"window_dark", 2740, 470}, {"window_lit", 2840, 470}, {"window_dark", 2940, 470}, {"fan", 3040, 450}, {"shutter", 2790, street},
		{"barrel", 2724, street}, {"poster", 2976, 580}, {"barrel", 3030, street}, {"exit", 3116, street},
		{"culvert", 130, 768}, {"culvert", 1000, 768}, {"culvert", 1780, 768}, {"culvert", 2060, 768}, {"culvert", 2900, 768},
		{"lifebuoy", 1280, 676}, {"lifebuoy", 1680, 644}, {"lifebuoy", 2200, 644}, {"lifebuoy", 2570, 708},
	} {
		t.prop(p.name, "", p.x, p.y)
	}
	for _, at := range lamps {
		t.prop("lamp", "", at[0], at[1])
	}
}

func (t *tmx) frontProps() {
	for _, p := range []placed{
		{"weeds", 180, street + 8}, {"cone", 486, street + 8}, {"weeds", 1030, street + 8}, {"bollards", 1200, quay + 30}, {"weeds", 2200, quay + 8},
		{"bollards", 2780, street + 34}, {"weeds", 3060, street + 8},
	} {
		t.prop(p.name, "", p.x, p.y)
	}
}
