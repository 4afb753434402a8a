package mesh

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

const (
	// largest bounds the numbers in a file, so that products of them stay finite.
	largest     = 1e9
	deepestNode = 256
)

var errTooLarge = fmt.Errorf("it is too large: a model may have %d triangles", MostTriangles)

// reader turns one document into meshes.
type reader struct {
	*document
	shown     string
	beside    map[string]*vfs.File
	imageSide int

	buffers     map[int][]byte
	images      map[int]*asset.Image
	placed      map[int]Matrix // each node of the scene
	showing     []int          // those that have a mesh
	numbersRead int
	pixelsRead  int64
	file        File
	err         error
}

func (r *reader) read() error {
	r.buffers = map[int][]byte{}
	r.images = map[int]*asset.Image{}
	r.placed = map[int]Matrix{}
	roots, err := r.roots()
	if err != nil {
		return err
	}
	for _, root := range roots {
		if err := r.node(root, mgl64.Ident4(), 0); err != nil {
			return err
		}
	}
	for _, index := range r.showing {
		if err := r.mesh(r.Nodes[index], r.placed[index]); err != nil {
			return err
		}
	}
	if len(r.file.Meshes) == 0 {
		return errors.New("its scene has no triangles")
	}
	return nil
}

// roots returns the nodes of the default scene, or of the first; with no scene, every node that has no parent.
func (r *reader) roots() (roots []int, err error) {
	if r.Scene != nil || len(r.Scenes) > 0 {
		index := 0
		if r.Scene != nil {
			index = *r.Scene
		}
		scene, err := item("scene", r.Scenes, index)
		if err != nil {
			return nil, err
		}
		return scene.Nodes, nil
	}
	isChild := map[int]bool{}
	for _, node := range r.Nodes {
		if node != nil {
			for _, child := range node.Children {
				isChild[child] = true
			}
		}
	}
	for i := range r.Nodes {
		if !isChild[i] {
			roots = append(roots, i)
		}
	}
	return roots, nil
}

func (r *reader) node(index int, parent Matrix, depth int) error {
	node, err := item("node", r.Nodes, index)
	if err != nil {
		return err
	} else if _, visited := r.placed[index]; visited {
		return fmt.Errorf("node %d is inside itself, or has two parents", index)
	} else if depth > deepestNode {
		return fmt.Errorf("its nodes are more than %d deep", deepestNode)
	}
	local := Matrix(node.MatrixOrDefault())
	if local == mgl64.Ident4() {
		t, q, s := node.Translation, node.RotationOrDefault(), node.Scale
		turn := mgl64.Quat{W: q[3], V: Vec(q[:3])}.Normalize().Mat4()
		local = mgl64.Translate3D(t[0], t[1], t[2]).Mul4(turn).Mul4(mgl64.Scale3D(s[0], s[1], s[2]))
	}
	placed := parent.Mul4(local)
	for _, n := range placed {
		if !(math.Abs(n) <= largest) {
			return fmt.Errorf("the transform of node %d holds the number %v", index, n)
		}
	}
	r.placed[index] = placed
	if node.Mesh != nil {
		r.showing = append(r.showing, index)
	}
	for _, child := range node.Children {
		if err := r.node(child, placed, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) mesh(node *gltf.Node, placed Matrix) error {
	index := *node.Mesh
	source, err := item("mesh", r.Meshes, index)
	var joints []Matrix
	if err == nil && node.Skin != nil {
		placed = mgl64.Ident4() // the joints alone place a skinned mesh
		joints, err = r.joints(*node.Skin)
	}
	if err != nil {
		return err
	}
	for _, p := range source.Primitives {
		r.numbersRead += 100
		if r.numbersRead > mostNumbers { // even a skipped primitive takes time
			return errTooLarge
		}
		if p == nil || p.Mode != gltf.PrimitiveTriangles && p.Mode != gltf.PrimitiveTriangleStrip && p.Mode != gltf.PrimitiveTriangleFan {
			continue // points and lines have no surface
		}
		if _, has := p.Attributes[gltf.POSITION]; !has {
			continue
		}
		m, err := r.primitive(p, joints)
		if err != nil {
			return fmt.Errorf("mesh %d: %w", index, err)
		}
		r.file.Triangles += max(len(m.Indices), len(m.Vertices)) / 3
		if r.file.Triangles > MostTriangles {
			return errTooLarge
		}
		if len(m.Indices) > 0 {
			r.file.Meshes = append(r.file.Meshes, m.Placed(placed, geom.White))
		}
	}
	return nil
}

func (r *reader) primitive(p *gltf.Primitive, joints []Matrix) (*Mesh, error) {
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
	var which, weights column
	if joints != nil {
		which, weights = attribute(gltf.JOINTS_0, 4), attribute(gltf.WEIGHTS_0, 4)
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
		if which.count() > 0 && weights.count() > 0 {
			if err := v.pose(joints, which.at(i), weights.at(i)); err != nil {
				return nil, err
			}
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
	}
	m.Indices, err = r.indices(p, len(m.Vertices))
	if err == nil && normals.count() == 0 {
		m.facet()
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

// facet gives each triangle corners of its own, with its own normal.
func (m *Mesh) facet() {
	vertices := make([]Vertex, len(m.Indices))
	for i, corners := range m.Triangles() {
		normal := Unit(corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])))
		for j := 3 * i; j < 3*i+3; j++ {
			vertices[j] = m.Vertices[m.Indices[j]]
			vertices[j].Normal, m.Indices[j] = normal, uint32(j)
		}
	}
	m.Vertices = vertices
}
