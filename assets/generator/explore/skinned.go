package explore

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
)

// bone is a joint of a skeleton, at its place in the whole model.
type bone struct {
	name, parent string
	at           mesh.Vec
}

// weights says how much each bone moves a point. It has at most four.
type weights func(at mesh.Vec) []share

type share struct {
	bone   string
	weight float64
}

func only(bone string) weights { return func(mesh.Vec) []share { return []share{{bone, 1}} } }

// above gives a bone what is higher than y, with a smooth handover to the weights below over some metres.
func above(bone string, y, metres float64, below weights) weights {
	return func(at mesh.Vec) (all []share) {
		t := geom.Clamp((at[1]-y)/metres+0.5, 0, 1)
		t = t * t * (3 - 2*t)
		for _, s := range below(at) {
			all = append(all, share{s.bone, s.weight * (1 - t)})
		}
		return slices.DeleteFunc(append(all, share{bone, t}), func(s share) bool { return s.weight == 0 })
	}
}

// ring is one cross-section of a tube that runs along y. Two rings at one place make a sharp change of colour.
type ring struct {
	y, x, z      float64
	width, depth float64 // half of each
	color        geom.Color
}

// skinned is a mesh that a skeleton bends.
type skinned struct {
	bones     []bone
	positions []mesh.Vec
	colors    []geom.Color
	shares    [][]share
	indices   []uint16
}

// tube joins rings, from the lowest up, under a transform. squareness is 1 for round sections, and less for boxier ones.
func (s *skinned) tube(by mesh.Matrix, sides int, squareness float64, w weights, rings ...ring) {
	bent := func(n float64) float64 { return math.Copysign(math.Pow(math.Abs(n), squareness), n) }
	for i, r := range rings {
		first := len(s.positions)
		for side := range sides {
			sin, cos := math.Sincos(2 * math.Pi * (float64(side) + 0.5) / float64(sides))
			at := mesh.Point(&by, mesh.Vec{r.x + r.width*bent(sin), r.y, r.z + r.depth*bent(cos)})
			s.positions, s.colors, s.shares = append(s.positions, at), append(s.colors, r.color), append(s.shares, w(at))
		}
		for side := 0; i > 0 && side < sides; side++ {
			here, next := first+side, first+(side+1)%sides
			s.triangle(here-sides, next-sides, next)
			s.triangle(here-sides, next, here)
		}
	}
}

func (s *skinned) triangle(a, b, c int) {
	if s.area(a, b, c).Len() > 1e-10 {
		s.indices = append(s.indices, uint16(a), uint16(b), uint16(c))
	}
}

func (s *skinned) area(a, b, c int) mesh.Vec {
	return s.positions[b].Sub(s.positions[a]).Cross(s.positions[c].Sub(s.positions[a]))
}

// ball adds an ellipsoid of some half sizes.
func (s *skinned) ball(by mesh.Matrix, size mesh.Vec, sides int, color geom.Color, w weights) {
	var rings []ring
	for i, count := 0, max(3, sides*2/3); i <= count; i++ {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(count))
		rings = append(rings, ring{y: -cos * size[1], width: sin * size[0], depth: sin * size[2], color: color})
	}
	s.tube(by, sides, 1, w, rings...)
}

// normals are smooth across all the vertices that stand at one place.
func (s *skinned) normals() (normals [][3]float32) {
	place := func(i int) [3]int {
		at := s.positions[i].Mul(1e5)
		return [3]int{int(math.Round(at[0])), int(math.Round(at[1])), int(math.Round(at[2]))}
	}
	sums := map[[3]int]mesh.Vec{}
	for corners := range slices.Chunk(s.indices, 3) {
		facing := mesh.Unit(s.area(int(corners[0]), int(corners[1]), int(corners[2])))
		for _, corner := range corners {
			sums[place(int(corner))] = sums[place(int(corner))].Add(facing)
		}
	}
	for i := range s.positions {
		normals = append(normals, narrow(mesh.Unit(sums[place(i)].Add(mesh.Vec{0, 1e-9, 0}))))
	}
	return normals
}

func narrow(v mesh.Vec) [3]float32 { return [3]float32{float32(v[0]), float32(v[1]), float32(v[2])} }

func (s *skinned) boneIndex(name string) int {
	return slices.IndexFunc(s.bones, func(b bone) bool { return b.name == name })
}

// write returns a document whose first nodes are the bones. The model is built facing -z, and turned to face +z as glTF asks.
func (s *skinned) write() rig {
	r, skin := newRig(), &gltf.Skin{}
	var inverses [][4][4]float32
	for i, b := range s.bones {
		r.Nodes = append(r.Nodes, &gltf.Node{Name: b.name, Translation: b.at})
		if parent := s.boneIndex(b.parent); parent >= 0 {
			r.Nodes[i].Translation = b.at.Sub(s.bones[parent].at)
			r.Nodes[parent].Children = append(r.Nodes[parent].Children, i)
		}
		back := narrow(b.at.Mul(-1))
		inverses = append(inverses, [4][4]float32{{1, 0, 0, back[0]}, {0, 1, 0, back[1]}, {0, 0, 1, back[2]}, {0, 0, 0, 1}})
		skin.Joints = append(skin.Joints, i)
	}
	skin.InverseBindMatrices = new(modeler.WriteAccessor(r.Document, gltf.TargetNone, inverses))
	r.Skins = []*gltf.Skin{skin}
	r.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{Indices: new(modeler.WriteIndices(r.Document, s.indices)), Attributes: s.attributes(r.Document)}}}}
	r.Scenes[0].Nodes = []int{len(r.Nodes), len(r.Nodes) + 1}
	r.Nodes = append(r.Nodes, &gltf.Node{Children: []int{0}, Rotation: [4]float64{0, 1, 0, 0}}, &gltf.Node{Mesh: new(0), Skin: new(0)})
	return r
}

func (s *skinned) attributes(doc *gltf.Document) gltf.PrimitiveAttributes {
	count := len(s.positions)
	positions, colors := make([][3]float32, count), make([][3]float32, count)
	joints, amounts := make([][4]uint8, count), make([][4]float32, count)
	for i := range count {
		positions[i] = narrow(s.positions[i])
		for channel := range colors[i] {
			colors[i][channel] = float32(math.Pow(float64(s.colors[i].Premultiplied(1)[channel]), 2.2))
		}
		for slot, share := range s.shares[i] {
			joints[i][slot], amounts[i][slot] = uint8(s.boneIndex(share.bone)), float32(share.weight)
		}
	}
	return gltf.PrimitiveAttributes{
		gltf.POSITION: modeler.WritePosition(doc, positions), gltf.NORMAL: modeler.WriteNormal(doc, s.normals()), gltf.COLOR_0: modeler.WriteColor(doc, colors),
		gltf.JOINTS_0: modeler.WriteJoints(doc, joints), gltf.WEIGHTS_0: modeler.WriteWeights(doc, amounts),
	}
}

// turn is a yaw, a pitch and a roll in degrees, as a script gives them.
type turn struct{ yaw, pitch, roll float64 }

func (t turn) quaternion() mgl64.Quat {
	return mgl64.AnglesToQuat(-geom.Radians(t.yaw), -geom.Radians(t.pitch), -geom.Radians(t.roll), mgl64.YXZ)
}

// placed returns the transform of a part.
func placed(x, y, z float64, t turn) mesh.Matrix {
	return mgl64.Translate3D(x, y, z).Mul4(t.quaternion().Mat4())
}

// stance is a skeleton at one moment: how each bone is turned, and how far the first has moved.
type stance struct {
	shift mesh.Vec
	turns map[string]turn
}

// animate adds a looping animation, from a function of how far through it is, from 0 to 1.
func (s *skinned) animate(r rig, name string, seconds float64, keys int, at func(phase float64) stance) *gltf.Animation {
	var times []float32
	var places [][3]float32
	rotations := make([][][4]float32, len(s.bones))
	for key := range keys + 1 {
		now := at(float64(key%keys) / float64(keys))
		times, places = append(times, float32(seconds*float64(key)/float64(keys))), append(places, narrow(s.bones[0].at.Add(now.shift)))
		for i, b := range s.bones {
			if t, moves := now.turns[b.name]; moves {
				q := t.quaternion()
				rotations[i] = append(rotations[i], [4]float32{float32(q.V[0]), float32(q.V[1]), float32(q.V[2]), float32(q.W)})
			}
		}
	}
	animation, input := &gltf.Animation{Name: name}, r.times(times)
	r.channel(animation, 0, gltf.TRSTranslation, input, places)
	for i, values := range rotations {
		if values != nil {
			r.channel(animation, i, gltf.TRSRotation, input, values)
		}
	}
	r.Animations = append(r.Animations, animation)
	return animation
}

func (r rig) times(seconds []float32) int {
	index := modeler.WriteAccessor(r.Document, gltf.TargetNone, seconds)
	r.Accessors[index].Min, r.Accessors[index].Max = []float64{float64(seconds[0])}, []float64{float64(slices.Max(seconds))}
	return index
}

func (r rig) channel(a *gltf.Animation, node int, path gltf.TRSProperty, times int, values any) {
	a.Channels = append(a.Channels, &gltf.AnimationChannel{Sampler: len(a.Samplers), Target: gltf.AnimationChannelTarget{Node: &node, Path: path}})
	a.Samplers = append(a.Samplers, &gltf.AnimationSampler{Input: times, Output: modeler.WriteAccessor(r.Document, gltf.TargetNone, values)})
}
