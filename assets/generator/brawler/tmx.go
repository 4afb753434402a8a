package brawler

import (
	"fmt"
	"strings"
)

const (
	mapColumns, mapRows = 100, 24
	cell                = tileSide * density
	firstProp           = 1 + tileCount
	flippedX            = 1 << 31
	xmlHeader           = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"
)

// tmx writes a map as Tiled lays one out.
type tmx struct {
	strings.Builder
	depth, layers, objects int
}

func (t *tmx) line(format string, args ...any) {
	fmt.Fprintf(t, strings.Repeat(" ", t.depth)+format+"\n", args...)
}

func (t *tmx) element(tag, attrs string, body func()) {
	t.line("<%s>", strings.TrimSpace(tag+" "+attrs))
	t.depth++
	body()
	t.depth--
	t.line("</%s>", tag)
}

func (t *tmx) layer(tag, name, attrs string, body func()) {
	t.layers++
	t.element(tag, fmt.Sprintf(`id="%d" name="%s" %s`, t.layers, name, attrs), body)
}

// properties takes alternating names and values.
func (t *tmx) properties(pairs ...any) {
	if len(pairs) == 0 {
		return
	}
	t.element("properties", "", func() {
		for i := 0; i < len(pairs); i += 2 {
			kind := map[string]string{"int": ` type="int"`, "bool": ` type="bool"`, "float64": ` type="float"`}[fmt.Sprintf("%T", pairs[i+1])]
			if strings.HasSuffix(fmt.Sprint(pairs[i+1]), ".wav") {
				kind = ` type="file"`
			} else if pairs[i] == "color" || pairs[i] == "ambient" {
				kind = ` type="color"`
			}
			t.line(`<property name="%s"%s value="%v"/>`, pairs[i], kind, pairs[i+1])
		}
	})
}

func (t *tmx) object(name, class, attrs, shape string, properties ...any) {
	t.objects++
	if class != "" {
		attrs = fmt.Sprintf(`type="%s" %s`, class, attrs)
	}
	if name != "" {
		attrs = fmt.Sprintf(`name="%s" %s`, name, attrs)
	}
	attrs = fmt.Sprintf(`id="%d" %s`, t.objects, attrs)
	if shape == "" && len(properties) == 0 {
		t.line("<object %s/>", attrs)
		return
	}
	t.element("object", attrs, func() {
		t.properties(properties...)
		if shape != "" {
			t.line("%s", shape)
		}
	})
}

func (t *tmx) rect(name, class string, x, y, w, h int, properties ...any) {
	t.object(name, class, fmt.Sprintf(`x="%d" y="%d" width="%d" height="%d"`, x, y, w, h), "", properties...)
}

func (t *tmx) point(class string, x, y int, properties ...any) {
	t.object("", class, fmt.Sprintf(`x="%d" y="%d"`, x, y), "<point/>", properties...)
}

// prop stands a prop's bottom left corner on a place.
func (t *tmx) prop(name, class string, x, y int, properties ...any) {
	gid := firstProp
	for _, p := range props {
		if p.name == name {
			t.object("", class, fmt.Sprintf(`gid="%d" x="%d" y="%d" width="%d" height="%d"`, gid, x, y, p.w*density, p.h*density), "", properties...)
			return
		}
		gid += p.frames
	}
	panic("there is no prop called " + name)
}

// grid is the cells of a tile layer, as numbered in the map.
type grid [mapRows][mapColumns]uint32

func (g *grid) set(column, row, tile int) { g[row][column] = uint32(tile + 1) }

func (t *tmx) tiles(name string, g *grid) {
	t.layer("layer", name, fmt.Sprintf(`width="%d" height="%d"`, mapColumns, mapRows), func() {
		var lines []string
		for _, row := range g {
			lines = append(lines, strings.ReplaceAll(strings.Trim(fmt.Sprint(row), "[]"), " ", ","))
		}
		t.line("<data encoding=\"csv\">\n%s\n</data>", strings.Join(lines, ",\n"))
	})
}

func (t *tmx) animation(first, frames, milliseconds int) {
	t.element("animation", "", func() {
		for frame := range frames {
			t.line(`<frame tileid="%d" duration="%d"/>`, first+frame, milliseconds)
		}
	})
}

func streetTileset() []byte {
	var t tmx
	t.element("tileset", fmt.Sprintf(`version="1.8" name="street" tilewidth="%d" tileheight="%d" tilecount="%d" columns="%d"`, cell, cell, tileCount, columns), func() {
		t.line(`<image source="street.png" width="%d" height="%d"/>`, columns*cell, tileCount/columns*cell)
		for id, class := range []string{flatTile: "flat", leftEdgeTile: "left_edge", rightEdgeTile: "right_edge", platformTile: "platform", wallTile: "wall"} {
			if class != "" {
				t.line(`<tile id="%d" type="%s"/>`, id, class)
			}
		}
		t.element("tile", fmt.Sprintf(`id="%d"`, waterTile), func() { t.animation(waterTile, 4, 180) })
	})
	return []byte(xmlHeader + t.String())
}

func propTileset() []byte {
	var t tmx
	count, widest, tallest := 0, 0, 0
	for _, p := range props {
		count += p.frames
		widest = max(widest, p.w*density)
		tallest = max(tallest, p.h*density)
	}
	t.element("tileset", fmt.Sprintf(`version="1.8" name="props" tilewidth="%d" tileheight="%d" tilecount="%d" columns="0"`, widest, tallest, count), func() {
		t.line(`<grid orientation="orthogonal" width="1" height="1"/>`)
		id := 0
		for _, p := range props {
			for frame := range p.frames {
				t.element("tile", fmt.Sprintf(`id="%d"`, id+frame), func() {
					t.properties("prop", p.name, "additive", p.glows(), "animated", p.frames > 1)
					t.line(`<image width="%d" height="%d" source="%s.png"/>`, p.w*density, p.h*density, strings.TrimPrefix("../"+p.file(frame), "../props/"))
					if frame == 0 && p.frames > 1 {
						t.animation(id, p.frames, map[bool]int{true: 110, false: 420}[p.name == "barrel" || p.name == "fan"])
					}
				})
			}
			id += p.frames
		}
	})
	return []byte(xmlHeader + t.String())
}
