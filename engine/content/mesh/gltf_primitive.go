package mesh

import (
	"errors"
	"fmt"

	"github.com/qmuntal/gltf"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

func (r *reader) primitive(p *gltf.Primitive, joints []Joint) (*Mesh, error) {
	m := &Mesh{}
	surface, err := r.material(p.Material, m)
	var positions column
	attribute := func(name string, widths ...int) (c column) {
		if index, has := p.Attributes[name]; has && err == nil {
			c, err = r.accessor(index, widths...)
			if err == nil && positions.count() > 0 && c.count() != positions.count() {
				err = fmt.Errorf("it has %d of %s for %d positions", c.count(), name, positions.count())
			}
		}
		return c
	}
	positions = attribute(gltf.POSITION, 3)
	normals := attribute(gltf.NORMAL, 3)
	uvs := attribute(fmt.Sprint("TEXCOORD_", surface.uvSet), 2)
	colors := attribute(gltf.COLOR_0, 3, 4)
	var sets []weightSet
	for n := 0; len(joints) > 0 && n < mostWeightSets; n++ {
		set := weightSet{attribute(fmt.Sprint("JOINTS_", n), 4), attribute(fmt.Sprint("WEIGHTS_", n), 4)}
		if set.which.count() > 0 && set.weights.count() > 0 {
			sets = append(sets, set)
		}
	}
	if err != nil {
		return nil, err
	} else if positions.count() > 3*MostTriangles {
		return nil, errTooLarge
	}
	m.Vertices = make([]Vertex, positions.count())
	for i := range m.Vertices {
		v := &m.Vertices[i]
		v.At = Vec(positions.at(i))
		if normals.count() > 0 {
			v.Normal = Vec(normals.at(i))
		}
		if uvs.count() > 0 {
			v.U, v.V = surface.uv(uvs.at(i))
		}
		for channel := range v.Color {
			linear := surface.factor[channel]
			if colors.count() > 0 {
				linear *= colors.at(i)[channel]
			}
			v.Color[channel] = encodeSRGB(linear)
		}
		alpha := surface.factor[3]
		if colors.width == 4 {
			alpha *= colors.at(i)[3]
		}
		if m.Cutoff > 0 || m.Blends {
			v.Clear = float32(1 - geom.Clamp(alpha, 0, 1))
		}
	}
	m.Indices, err = r.indices(p, len(m.Vertices))
	if err == nil && sets != nil {
		m.Skin, err = newSkin(joints, sets)
	}
	return m, err
}

// indices returns a list of triangles, whichever way the primitive gives them.
func (r *reader) indices(p *gltf.Primitive, vertices int) ([]uint32, error) {
	order := make([]uint32, vertices)
	for i := range order {
		order[i] = uint32(i)
	}
	if p.Indices != nil {
		given, err := r.accessor(*p.Indices, 1)
		if err != nil {
			return nil, err
		}
		if kind := r.Accessors[*p.Indices].ComponentType; kind != gltf.ComponentUbyte && kind != gltf.ComponentUshort && kind != gltf.ComponentUint {
			return nil, errors.New("its indices must be unsigned integers")
		}
		order = order[:0]
		for _, index := range given.numbers {
			if index >= float64(vertices) {
				return nil, fmt.Errorf("it has the index %.0f, and only %d vertices", index, vertices)
			}
			order = append(order, uint32(portable.Int(index)))
		}
	}
	if p.Mode == gltf.PrimitiveTriangles && len(order)%3 != 0 {
		return nil, fmt.Errorf("its %d corners do not make whole triangles", len(order))
	} else if len(order) > 3*MostTriangles || p.Mode != gltf.PrimitiveTriangles && len(order)-2 > MostTriangles {
		return nil, errTooLarge
	} else if p.Mode == gltf.PrimitiveTriangles {
		return order, nil
	}
	var list []uint32
	for i := 0; i+2 < len(order); i++ {
		if p.Mode == gltf.PrimitiveTriangleFan {
			list = append(list, order[i+1], order[i+2], order[0])
		} else {
			list = append(list, order[i], order[i+1+i%2], order[i+2-i%2])
		}
	}
	return list, nil
}

// faceted returns a copy in which each triangle has corners of its own, with its own normal.
func (m *Mesh) faceted() *Mesh {
	flat := *m
	flat.Vertices, flat.Indices = make([]Vertex, len(m.Indices)), make([]uint32, len(m.Indices))
	for i, corners := range m.Triangles() {
		normal := Unit(corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])))
		for j := 3 * i; j < 3*i+3; j++ {
			flat.Vertices[j] = m.Vertices[m.Indices[j]]
			flat.Vertices[j].Normal, flat.Indices[j] = normal, uint32(j)
		}
	}
	if m.Skin != nil {
		flat.Skin = new(*m.Skin)
		flat.Skin.Moves = make([]uint32, len(m.Indices))
		for i, index := range m.Indices {
			flat.Skin.Moves[i] = m.Skin.Moves[index]
		}
	}
	return &flat
}
