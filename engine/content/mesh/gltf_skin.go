package mesh

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"perigee/engine/base/portable"
)

// mostWeightSets of four make up the joints that can move one vertex.
const mostWeightSets = 4

// joints returns a skin's joints.
func (r *reader) joints(index int) ([]Joint, error) {
	skin, err := item("skin", r.Skins, index)
	if err != nil {
		return nil, err
	}
	var inverses column
	if skin.InverseBindMatrices != nil {
		inverses, err = r.accessor(*skin.InverseBindMatrices, 16)
		if err != nil {
			return nil, err
		} else if inverses.count() < len(skin.Joints) {
			return nil, fmt.Errorf("skin %d has %d matrices for %d joints", index, inverses.count(), len(skin.Joints))
		}
	} else {
		r.numbersRead += 16 * len(skin.Joints)
		if r.numbersRead > mostNumbers {
			return nil, errTooLarge
		}
	}
	joints := make([]Joint, len(skin.Joints))
	for i, node := range skin.Joints {
		bone, inScene := r.bones[node]
		if !inScene {
			return nil, fmt.Errorf("node %d, a joint of skin %d, is not in the scene", node, index)
		}
		joints[i] = Joint{bone: bone, inverse: AffineOf(mgl64.Ident4())}
		if inverses.count() > 0 {
			joints[i].inverse = AffineOf(Matrix(inverses.at(i)))
		}
	}
	return joints, nil
}

// rigidSkin ties all of a mesh to one bone.
func rigidSkin(bone, vertices int) *Skin {
	return &Skin{Joints: []Joint{{bone: bone, inverse: AffineOf(mgl64.Ident4())}}, Moves: make([]uint32, vertices), Rigid: true}
}

// weightSet is one pair of the attributes JOINTS_n and WEIGHTS_n.
type weightSet struct{ which, weights column }

// newSkin keeps the joints that a mesh uses. Weights are scaled to add up to 1, and a vertex with none follows the first joint.
func newSkin(joints []Joint, sets []weightSet) (*Skin, error) {
	type key [4 * mostWeightSets]influence
	s, used, known := &Skin{}, map[int]int{}, map[key]int{}
	use := func(joint int) int {
		if _, isUsed := used[joint]; !isUsed {
			used[joint] = len(s.Joints)
			s.Joints = append(s.Joints, joints[joint])
		}
		return used[joint]
	}
	moves := make([]int, sets[0].which.count()) // a joint, or below 0 a mix
	for vertex := range moves {
		all, err := influencesOf(vertex, sets, len(joints))
		if err != nil {
			return nil, err
		}
		for i := range all {
			all[i].joint = use(all[i].joint)
		}
		if len(all) == 1 {
			moves[vertex] = all[0].joint
			continue
		}
		var k key
		copy(k[:], all)
		if known[k] == 0 {
			s.mixes = append(s.mixes, all)
			known[k] = -len(s.mixes)
		}
		moves[vertex] = known[k]
	}
	for _, move := range moves {
		if move < 0 {
			move = len(s.Joints) - move - 1
		}
		s.Moves = append(s.Moves, uint32(move))
	}
	return s, nil
}

func influencesOf(vertex int, sets []weightSet, joints int) (all mix, err error) {
	total := 0.0
	for _, set := range sets {
		for i, weight := range set.weights.at(vertex) {
			joint := set.which.at(vertex)[i]
			if weight <= 0 {
				continue
			} else if joint < 0 || joint >= float64(joints) {
				return nil, fmt.Errorf("it uses joint %v, and its skin has %d", joint, joints)
			}
			all, total = append(all, influence{portable.Int(joint), weight}), total+weight
		}
	}
	for i := range all {
		all[i].weight /= total
	}
	if all == nil {
		all = mix{{0, 1}}
	}
	return all, nil
}

// posed returns a copy of a skinned mesh as some bones place it.
func (m *Mesh) posed(bones []Affine) (*Mesh, error) {
	still := *m
	still.Skin, still.Vertices = nil, make([]Vertex, len(m.Vertices))
	transforms, _, _ := m.Skin.Place(nil, new(AffineOf(mgl64.Ident4())), bones)
	transforms = m.Skin.Mix(transforms)
	for i, v := range m.Vertices {
		by := &transforms[m.Skin.Moves[i]]
		v.At, v.Normal = by.Point(&v.At), by.Point(&v.Normal).Sub(by.Column(3))
		if !(v.At.Len() <= largest) {
			return nil, fmt.Errorf("its skin moves a vertex %v metres away", v.At.Len())
		}
		still.Vertices[i] = v
	}
	return &still, nil
}
