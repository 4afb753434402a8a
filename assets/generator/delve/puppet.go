package delve

import (
	"image"
	"slices"

	"perigee/assets/generator/aseprite"
)

// part is a picture on a layer. Its bottom centre is x pixels ahead of the feet, and up pixels above the ground.
type part struct {
	layer string
	art   art
	x, up int
}

type frame struct {
	milliseconds int
	parts        []part
}

type clip struct {
	name   string
	once   bool
	frames []frame
}

// figure is the whole of one Aseprite file.
type figure struct {
	w, h int
	// centred puts the middle of each part, and the pivot, in the middle of the frame.
	centred bool
	clips   []clip
	// below is further rows under the ground, for things that are drawn about the pivot.
	below int
}

// layers are listed from the back. The outline is drawn around those from "back" to "front".
var layers = []string{"shadow", "outline", "back", "legs", "body", "head", "front", "glow"}

const (
	groundMargin = 2 // rows under the soles, for the outline and the shadow
	footprint    = 3 // from the soles up to the pivot
)

func shadow(w int) part { return part{"shadow", oval(w, max(4, w/3), dropShadow), 0, -groundMargin} }

func (f figure) cels(parts []part) map[string]art {
	cels, silhouette := map[string]art{}, blank(f.w, f.h)
	for _, p := range parts {
		left, top := f.w/2+p.x-p.art.w()/2, f.h-f.below-groundMargin-p.up-p.art.h()
		if f.centred {
			top = f.h/2 - p.up - p.art.h()/2
		}
		if cels[p.layer].NRGBA == nil {
			cels[p.layer] = blank(f.w, f.h)
		}
		cels[p.layer].stamp(p.art, left, top)
		if p.layer != "shadow" && p.layer != "glow" {
			silhouette.stamp(p.art, left, top)
		}
	}
	cels["outline"] = silhouette.outline()
	return cels
}

// still returns one frame with its layers flattened.
func (f figure) still(name string, index int) art {
	found := slices.IndexFunc(f.clips, func(c clip) bool { return c.name == name })
	cels, picture := f.cels(f.clips[found].frames[index].parts), blank(f.w, f.h)
	for _, layer := range layers {
		if cels[layer].NRGBA != nil {
			picture.stamp(cels[layer], 0, 0)
		}
	}
	return picture
}

func (f figure) file() []byte {
	sprite := aseprite.Sprite{W: f.w, H: f.h, Palette: palette, Pivot: image.Pt(f.w/2, f.h-f.below-groundMargin-footprint)}
	if f.centred {
		sprite.Pivot.Y = f.h / 2
	}
	used := map[string]bool{}
	for _, c := range f.clips {
		tag := aseprite.Tag{Name: c.name, Once: c.once}
		for _, shown := range c.frames {
			cels := map[string]*image.NRGBA{}
			for layer, picture := range f.cels(shown.parts) {
				cels[layer], used[layer] = picture.NRGBA, true
			}
			tag.Frames = append(tag.Frames, aseprite.Frame{Milliseconds: shown.milliseconds, Cels: cels})
		}
		sprite.Tags = append(sprite.Tags, tag)
	}
	sprite.Layers = slices.DeleteFunc(slices.Clone(layers), func(layer string) bool { return !used[layer] })
	return sprite.Encode()
}

// loop and once make a clip of equal frames.
func loop(name string, count, milliseconds int, pose func(i int) []part) clip {
	c := clip{name: name}
	for i := range count {
		c.frames = append(c.frames, frame{milliseconds, pose(i)})
	}
	return c
}

func once(name string, count, milliseconds int, pose func(i int) []part) clip {
	c := loop(name, count, milliseconds, pose)
	c.once = true
	return c
}

func fixed(name string, parts ...part) clip { return clip{name: name, frames: []frame{{100, parts}}} }

type mood int

const (
	calm mood = iota
	angry
	striking
	pained
)

// stance is one frame of a movement. Each creature turns it into its own parts.
type stance struct {
	ms         int
	x, up      int // of the whole body
	squash     int
	reach, nod int // of the head: forwards and down
	stride     int // how far the near foot is ahead
	near, far  int // how high each foot is lifted
	mood       mood
	beat       int     // the frame's number, for tails and flames
	gone       float64 // the share that has crumbled away
}

type movement struct {
	name    string
	once    bool
	stances []stance
}

var (
	breathing = movement{"idle", false, []stance{{ms: 200}, {ms: 140}, {ms: 140, squash: 1}, {ms: 200, squash: 1}, {ms: 140, squash: 1}, {ms: 140}}}
	walking   = movement{"walk", false, []stance{
		{ms: 80, stride: 3, squash: 1}, {ms: 70, stride: 1, far: 1}, {ms: 70, stride: -1, far: 2, up: 1},
		{ms: 80, stride: -3, squash: 1}, {ms: 70, stride: -1, near: 1}, {ms: 70, stride: 1, near: 2, up: 1},
	}}
	hopping = movement{"walk", false, []stance{
		{ms: 110, squash: 2}, {ms: 70, squash: -2, up: 2, stride: -2}, {ms: 90, squash: -1, up: 5, stride: -3, near: 3, far: 3},
		{ms: 70, up: 3, stride: 1, near: 3, far: 3}, {ms: 70, squash: 2}, {ms: 90},
	}}
	windingUp = movement{"windup", true, []stance{
		{ms: 70, x: -1, squash: 1, mood: angry}, {ms: 90, x: -2, squash: 2, reach: -1, mood: angry}, {ms: 60, x: -1, squash: 2, reach: -1, mood: angry},
		{ms: 60, x: -2, squash: 2, reach: -1, mood: angry}, {ms: 60, x: -1, squash: 2, reach: -1, mood: angry}, {ms: 60, x: -2, squash: 2, reach: -1, mood: angry},
	}}
	attacking = movement{"attack", true, []stance{
		{ms: 60, x: 1, up: 2, squash: -1, reach: 1, stride: -3, near: 1, far: 1, mood: striking}, {ms: 110, x: 2, up: 1, reach: 1, stride: 3, mood: striking},
		{ms: 80, x: 1, squash: 1, stride: 2, mood: striking}, {ms: 60},
	}}
	flinching = movement{"hurt", true, []stance{{ms: 70, x: -2, up: 1, squash: -2, reach: -1, near: 2, mood: pained}, {ms: 80, x: -1, squash: 2, mood: pained}, {ms: 60, mood: pained}}}
	dying     = movement{"die", true, []stance{
		{ms: 70, x: -1, up: 3, squash: -2, reach: -1, near: 3, far: 2, mood: pained}, {ms: 70, x: -2, squash: 2, nod: 1, mood: pained},
		{ms: 70, x: -2, squash: 3, nod: 2, mood: pained, gone: 0.3}, {ms: 70, x: -2, squash: 3, nod: 2, mood: pained, gone: 0.5},
		{ms: 70, x: -2, squash: 3, nod: 2, mood: pained, gone: 0.7}, {ms: 70, x: -2, squash: 3, nod: 2, mood: pained, gone: 1},
	}}
)

// creature poses a body for each stance of some movements.
func creature(w, h, shadowWidth int, pose func(stance) []part, movements ...movement) figure {
	f := figure{w: w, h: h}
	for _, m := range movements {
		c := clip{name: m.name, once: m.once}
		for i, s := range m.stances {
			s.beat = i
			parts := pose(s)
			for j, p := range parts {
				parts[j].x, parts[j].art = p.x+s.x, p.art.crumbled(s.gone)
			}
			if s.gone < 0.6 {
				parts = append(parts, shadow(shadowWidth-s.up/2*2))
			}
			c.frames = append(c.frames, frame{s.ms, parts})
		}
		f.clips = append(f.clips, c)
	}
	return f
}

func monster(w, shadowWidth int, gait movement, pose func(stance) []part) figure {
	return creature(w, 28, shadowWidth, pose, breathing, gait, windingUp, attacking, flinching, dying)
}
