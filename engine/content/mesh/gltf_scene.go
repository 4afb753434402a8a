package mesh

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"

	"perigee/engine/base/geom"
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
	bones       map[int]int    // by node
	resting     []Affine       // each bone, as the file was saved
	times       map[int][]float64
	numbersRead int
	pixelsRead  int64
	file        File
	err         error
}

func (r *reader) read() error {
	r.buffers = map[int][]byte{}
	r.images = map[int]*asset.Image{}
	r.placed = map[int]Matrix{}
	r.bones = map[int]int{}
	r.file.Rig = &Rig{byName: map[string]int{}}
	roots, err := r.roots()
	if err != nil {
		return err
	}
	for _, root := range roots {
		if err := r.node(root, -1, mgl64.Ident4(), 0); err != nil {
			return err
		}
	}
	for _, index := range r.showing {
		if err := r.mesh(index); err != nil {
			return err
		}
	}
	r.animations()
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

func (r *reader) node(index, parentBone int, parent Matrix, depth int) error {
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
	r.addBone(index, parentBone, depth, local)
	r.resting = append(r.resting, AffineOf(placed))
	if node.Mesh != nil {
		r.showing = append(r.showing, index)
	}
	for _, child := range node.Children {
		if err := r.node(child, r.bones[index], placed, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) mesh(node int) error {
	index, skin := *r.Nodes[node].Mesh, r.Nodes[node].Skin
	source, err := item("mesh", r.Meshes, index)
	var joints []Joint
	if err == nil && skin != nil {
		joints, err = r.joints(*skin)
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
		if err == nil && len(m.Indices) > 0 {
			_, smooth := p.Attributes[gltf.NORMAL]
			err = r.add(m, node, smooth)
		}
		if err != nil {
			return fmt.Errorf("mesh %d: %w", index, err)
		}
		r.file.Triangles += max(len(m.Indices), len(m.Vertices)) / 3
		if r.file.Triangles > MostTriangles {
			return errTooLarge
		}
	}
	return nil
}

// add puts a node's mesh in the file as it stands, and in the rig if anything can move it.
func (r *reader) add(m *Mesh, node int, smooth bool) (err error) {
	still, placed := m, r.placed[node]
	if m.Skin != nil {
		placed = mgl64.Ident4() // the joints alone place a skinned mesh
		still, err = m.posed(r.resting)
		if err != nil {
			return err
		}
	}
	if !smooth {
		still = still.faceted()
	}
	r.file.Meshes = append(r.file.Meshes, still.Placed(placed, geom.White))
	if len(r.Animations)+len(r.Skins) == 0 {
		return nil
	}
	if m.Skin == nil {
		m.Skin = rigidSkin(r.bones[node], len(m.Vertices))
	}
	if !smooth {
		m = m.faceted()
	}
	m.Skin.measure(m.Vertices)
	r.file.Rig.Meshes = append(r.file.Rig.Meshes, m)
	return nil
}
