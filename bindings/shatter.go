package bindings

import (
	"cmp"
	goimage "image"
	"maps"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

const mostPieces = 256

var shatterShape = &script.Shape{Name: "ShatterOptions", Keys: []string{
	"pieces?: integer -- The largest number of pieces, up to 256. Default 8.",
	"body?: Body -- The body of each piece. Leave out the shape: each piece uses its own outline.",
	"lifetime?: number -- The seconds until the pieces are destroyed. Default: they stay.",
}}

func init() {
	register(script.Module{Name: "physics", Shapes: []*script.Shape{shatterShape}, Funcs: []script.Func{
		{Name: "shatter", Sig: "entity: Entity, options?: ShatterOptions -> Entity[]", When: script.Changes, Call: shatter,
			Doc: "Cuts the entity's sprite, as it is drawn now, into pieces with polygon bodies, and returns them. The entity is left as it is: hide or destroy it."},
	}})
}

func shatter(c script.Call) int {
	whole, r := c.Arg(1).Entity(), c.Arg(2).Record(shatterShape)
	if whole.Sprite == "" || whole.Crop != nil {
		c.Fail("entity %d has no whole sprite to break", whole.ID)
	}
	count, lifetime := r.Get("pieces").Or(8).Int(1, mostPieces), size(r.Get("lifetime").Or(0))
	spec := pieceBody(r.Get("body"))
	sheet := c.Sim.Catalog.Sheet(whole.Sprite)
	frame := sheet.Frame(whole.Frame())
	w, h := portable.Int(frame.W), portable.Int(frame.H)
	c.Charge(2*w*h + (20*count+200)*count)
	pixels, err := sheet.Image.Pixels()
	c.Check(err)
	area := goimage.Rect(0, 0, w, h).Add(goimage.Pt(portable.Int(frame.X), portable.Int(frame.Y))).Add(pixels.Bounds().Min)
	pieces := []*world.Entity{}
	for _, shard := range physics.Shards(pixels, area, count, &c.Sim.Random) {
		piece := c.Runtime.Entities.New(c)
		spec.Points = physics.BodyOutline(cutFrom(whole, piece, shard, geom.Vec{X: frame.W, Y: frame.H}, sheet.Origin(whole.Shown())))
		if sim.Physics.Of(c.Sim).SetBody(piece, spec) != nil { // scaled down too far to be a body
			c.Sim.World.Destroy(piece)
			continue
		}
		if !r.Get("lifetime").Nil() {
			sim.Lifetimes.Of(c.Sim).Set(piece, lifetime)
		}
		pieces = append(pieces, piece)
	}
	return c.Return(pieces)
}

// pieceBody reads body options that have no outline.
func pieceBody(a script.Arg) physics.Spec {
	r := a.Record(bodyShape)
	for _, key := range []string{"shape", "radius", "w", "h", "points", "loop", "shapes"} {
		if !r.Get(key).Nil() {
			a.Fail("body.%s cannot be given, since each piece has its own outline", key)
		}
	}
	spec := readBodySettings(r)
	spec.Outline = physics.Outline{Shape: physics.Polygon, Offset: pair(r, "x", "y")}
	a.Check(spec.Check())
	a.Check(sim.Physics.Of(a.Sim).CheckCategories(&spec))
	return spec
}

// cutFrom makes piece look like one shard of whole, and puts it where that is drawn. It returns the outline in the world's units.
func cutFrom(whole, piece *world.Entity, shard physics.Shard, frame, origin geom.Vec) (outline []geom.Vec) {
	piece.Look = *whole.Shown()
	piece.Shape = drawlist.NoShape
	piece.Text = ""
	piece.Hidden = false
	piece.Points = shard.Corners
	piece.Uniforms = maps.Clone(whole.Uniforms)
	for name, numbers := range piece.Uniforms {
		piece.Uniforms[name] = slices.Clone(numbers)
	}
	piece.Crop = &geom.Rect{W: frame.X, H: frame.Y}
	piece.W = 0
	piece.H = 0
	piece.OriginX, piece.OriginY = shard.Center.X/frame.X, shard.Center.Y/frame.Y
	piece.ScaleX *= cmp.Or(whole.W, frame.X) / frame.X
	piece.ScaleY *= cmp.Or(whole.H, frame.Y) / frame.Y
	drawnAs := func(p geom.Vec) geom.Vec {
		p.X *= piece.ScaleX
		if whole.FlipX {
			p.X = -p.X
		}
		p.Y *= piece.ScaleY
		if whole.FlipY {
			p.Y = -p.Y
		}
		return p
	}
	offset := drawnAs(shard.Center.Sub(geom.Vec{X: origin.X * frame.X, Y: origin.Y * frame.Y})).Rotate(whole.Angle)
	piece.X = whole.X + offset.X
	piece.Y = whole.Y + offset.Y
	piece.Angle = whole.Angle
	piece.VX = whole.VX
	piece.VY = whole.VY
	piece.Settle()
	for _, corner := range shard.Corners {
		outline = append(outline, drawnAs(corner))
	}
	return outline
}
