package space3d

import (
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/collide3d"
)

// piece is a mesh of a model that blocks something.
type piece struct {
	*mesh.Mesh
	convex, moversOnly bool
}

// build flattens a definition into placed meshes. Its collision shapes are built on first use.
func (ms *Models) build(d *definition) *Model {
	model := &Model{}
	var pieces []piece
	var add func(parts []Part, outer Part, within mesh.Matrix)
	add = func(parts []Part, outer Part, within mesh.Matrix) {
		for _, part := range parts {
			part, placed := part.inside(outer), within.Mul4(part.Pose.Matrix())
			if part.Model != "" {
				add(ms.byID[part.Model].parts, part, placed)
			}
			for _, m := range part.meshes(placed) {
				if !part.Hidden {
					model.Meshes = append(model.Meshes, m)
				}
				if part.Blocks != BlocksNothing {
					pieces = append(pieces, piece{m, part.File == nil, part.Blocks == BlocksMovers})
				}
			}
		}
	}
	add(d.parts, Part{Tint: geom.White, Blocks: BlocksAll}, mgl64.Ident4())
	model.Solids = sync.OnceValue(func() *collide3d.Set { return solidsOf(pieces) })
	return model
}

// inside returns the part combined with the tint and flags of the part that contains it.
func (p Part) inside(outer Part) Part {
	var tint geom.Color
	for shift := 0; shift < 32; shift += 8 {
		tint |= (p.Tint >> shift & 0xff) * (outer.Tint >> shift & 0xff) / 0xff << shift
	}
	p.Tint = tint
	p.Blocks = min(p.Blocks, outer.Blocks)
	p.Glow = max(p.Glow, outer.Glow)
	p.Hidden = p.Hidden || outer.Hidden
	p.NoShadow = p.NoShadow || outer.NoShadow
	return p
}

func (p Part) meshes(placed mesh.Matrix) (meshes []*mesh.Mesh) {
	var sources []*mesh.Mesh
	if p.File != nil {
		sources = p.File.Meshes
	} else if p.Model == "" {
		sources = []*mesh.Mesh{p.Primitive.Mesh()}
	}
	for _, source := range sources {
		m := source.Placed(placed, p.Tint)
		m.Glow = max(m.Glow, p.Glow)
		m.Drift = p.Drift
		m.NoShadow = p.NoShadow
		if p.Texture != nil {
			m.Texture = p.Texture
		}
		meshes = append(meshes, m)
	}
	return meshes
}

func solidsOf(pieces []piece) *collide3d.Set {
	var hulls []collide3d.Hull
	for _, p := range pieces {
		first := len(hulls)
		if p.convex {
			hulls = append(hulls, collide3d.NewHull(p.Triangles()))
		} else {
			for _, triangle := range p.Triangles() {
				hulls = append(hulls, collide3d.NewSheet(triangle))
			}
		}
		for i := range hulls[first:] {
			hulls[first+i].MoversOnly = p.moversOnly
		}
	}
	return collide3d.NewSet(hulls)
}
