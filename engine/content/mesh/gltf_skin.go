package mesh

import (
	"fmt"

	"perigee/engine/base/portable"
)

// joints returns the transform that each joint of a skin gives its vertices, in the pose that the nodes were saved in.
func (r *reader) joints(index int) ([]Matrix, error) {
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
	joints := make([]Matrix, len(skin.Joints))
	for i, node := range skin.Joints {
		placed, inScene := r.placed[node]
		if !inScene {
			return nil, fmt.Errorf("node %d, a joint of skin %d, is not in the scene", node, index)
		}
		joints[i] = placed
		if inverses.count() > 0 {
			joints[i] = placed.Mul4(Matrix(inverses.at(i)))
		}
	}
	return joints, nil
}

// pose moves a vertex by the joints that have a weight for it.
func (v *Vertex) pose(joints []Matrix, which, weights []float64) error {
	var blend Matrix
	for i, weight := range weights {
		if weight == 0 {
			continue
		} else if which[i] < 0 || which[i] >= float64(len(joints)) {
			return fmt.Errorf("it uses joint %v, and its skin has %d", which[i], len(joints))
		}
		blend = blend.Add(joints[portable.Int(which[i])].Mul(weight))
	}
	v.At, v.Normal = Point(&blend, v.At), Direction(&blend, v.Normal)
	if v.At.Len() > largest {
		return fmt.Errorf("its skin moves a vertex %v metres away", v.At.Len())
	}
	return nil
}
