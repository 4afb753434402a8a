package space3d

import (
	"cmp"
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
			isFigure := part.File != nil && len(part.File.Rig.Meshes) > 0
			if isFigure {
				model.Figures = append(model.Figures, part.figure(placed))
			}
			for _, m := range part.meshes(placed) {
				if !part.Hidden && !isFigure {
					model.Fixed = append(model.Fixed, m)
				}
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
	p.Clear, p.Blends = 1-(1-p.Clear)*(1-outer.Clear), p.Blends || outer.Blends
	p.Cutoff = cmp.Or(p.Cutoff, outer.Cutoff)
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
		meshes = append(meshes, p.dress(source, placed))
	}
	return meshes
}

func (p Part) figure(placed mesh.Matrix) Figure {
	f := Figure{Rig: p.File.Rig, Root: mesh.AffineOf(placed)}
	for _, source := range f.Rig.Meshes {
		if !p.Hidden {
			f.Meshes = append(f.Meshes, p.dress(source, mgl64.Ident4()))
		}
	}
	return f
}

// dress returns a placed copy of a mesh, with the part's look.
func (p Part) dress(source *mesh.Mesh, placed mesh.Matrix) *mesh.Mesh {
	m := source.Placed(placed, p.Tint)
	m.Glow = max(m.Glow, p.Glow)
	m.Drift = p.Drift
	m.NoShadow = p.NoShadow
	if p.Texture != nil {
		m.Texture = p.Texture
	}
	if p.Cutoff > 0 {
		m.Cutoff, m.Blends = p.Cutoff, false
	}
	if p.Blends {
		m.Blends = true
		for i := range m.Vertices {
			m.Vertices[i].Clear = 1 - (1-m.Vertices[i].Clear)*float32(1-p.Clear)
		}
	}
	return m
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
