package mesh

import "math"

// Skin says how bones move a mesh's vertices. A mesh that moves as one piece has a skin of one joint.
type Skin struct {
	Joints []Joint
	// Moves holds each vertex's index in the result of Mix. Vertices with the same weights share one.
	Moves []uint32
	// Rigid is set for one piece, which may be stretched unevenly or mirrored.
	Rigid bool
	mixes []mix
}

// Joint is a bone that has a part in a mesh.
type Joint struct {
	bone    int
	inverse Affine // from the mesh's space to the bone's
	// The sphere around the vertices that it moves.
	center Vec
	radius float64
}

// mix is the joints that move one vertex, and their shares.
type mix []influence

type influence struct {
	joint  int
	weight float64
}

// Place appends the transform of each joint in a pose, and returns a sphere around the posed mesh.
func (s *Skin) Place(transforms []Affine, by *Affine, bones []Affine) (_ []Affine, center Vec, radius float64) {
	bounds := NoBounds()
	for i := range s.Joints {
		joint := &s.Joints[i]
		bone := by.Times(&bones[joint.bone])
		placed := bone.Times(&joint.inverse)
		transforms = append(transforms, placed)
		middle := placed.Point(&joint.center)
		for axis := range 3 {
			row := placed[4*axis:]
			reach := joint.radius * math.Sqrt(row[0]*row[0]+row[1]*row[1]+row[2]*row[2])
			bounds.Low[axis], bounds.High[axis] = min(bounds.Low[axis], middle[axis]-reach), max(bounds.High[axis], middle[axis]+reach)
		}
	}
	return transforms, bounds.Center(), bounds.High.Sub(bounds.Low).Len() / 2
}

// Mix appends, to what Place gave, a transform for each set of weights that has several joints.
func (s *Skin) Mix(transforms []Affine) []Affine {
	joints := transforms[:len(s.Joints)]
	for _, mix := range s.mixes {
		var a, b, c, d, e, f, g, h, i, j, k, l float64 // an array would not stay in registers
		for _, part := range mix {
			m, w := &joints[part.joint], part.weight
			a, b, c, d = a+w*m[0], b+w*m[1], c+w*m[2], d+w*m[3]
			e, f, g, h = e+w*m[4], f+w*m[5], g+w*m[6], h+w*m[7]
			i, j, k, l = i+w*m[8], j+w*m[9], k+w*m[10], l+w*m[11]
		}
		transforms = append(transforms, Affine{a, b, c, d, e, f, g, h, i, j, k, l})
	}
	return transforms
}

// measure finds each joint's sphere.
func (s *Skin) measure(vertices []Vertex) {
	boxes := make([]Bounds, len(s.Joints))
	for i := range boxes {
		boxes[i] = NoBounds()
	}
	for i, move := range s.Moves {
		if int(move) < len(s.Joints) {
			boxes[move] = boxes[move].With(vertices[i].At)
			continue
		}
		for _, part := range s.mixes[int(move)-len(s.Joints)] {
			boxes[part.joint] = boxes[part.joint].With(vertices[i].At)
		}
	}
	for i, box := range boxes {
		if box.Low[0] <= box.High[0] {
			s.Joints[i].center, s.Joints[i].radius = box.Center(), box.High.Sub(box.Low).Len()/2
		}
	}
}
