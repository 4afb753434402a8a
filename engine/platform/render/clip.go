package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/drawlist"
)

// clipped returns the part of a target that the current clip leaves. It has the target's own coordinates.
func (r *Renderer) clipped(target *ebiten.Image) *ebiten.Image {
	if !r.clip.On {
		return target
	}
	whole := func(at float64) int { return int(math.Round(max(-1e6, min(1e6, at)))) }
	area := image.Rect(whole(r.clip.X), whole(r.clip.Y), whole(r.clip.X+r.clip.W), whole(r.clip.Y+r.clip.H))
	return target.SubImage(area.Add(target.Bounds().Min)).(*ebiten.Image)
}

func init() { painters = append(painters, setClip) }

func setClip(r *Renderer, _ *ebiten.Image, _ *drawlist.List, command any) bool {
	clip, ok := command.(drawlist.Clip)
	if ok {
		r.clip = clip
	}
	return ok
}
