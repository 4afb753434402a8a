package space3d

import (
	"github.com/go-gl/mathgl/mgl64"

	"perigee/engine/content/mesh"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/world"
)

// Figure is a part of a model that has bones.
type Figure struct {
	Rig    *mesh.Rig
	Root   mesh.Affine  // where it stands in the model
	Meshes []*mesh.Mesh // with skins; none if it is hidden
}

// Joint finds a bone by its name. It returns a nil figure if the model has none.
func (m *Model) Joint(name string) (f *Figure, bone int) {
	for i := 0; m != nil && i < len(m.Figures); i++ {
		if bone, found := m.Figures[i].Rig.Bone(name); found {
			return &m.Figures[i], bone
		}
	}
	return nil, 0
}

// JointNames returns the names that Joint finds.
func (m *Model) JointNames() (names []string) {
	for i := 0; m != nil && i < len(m.Figures); i++ {
		for _, bone := range m.Figures[i].Rig.Bones {
			if bone.Name != "" {
				names = append(names, bone.Name)
			}
		}
	}
	return names
}

// jointMatrix returns the place and turn of a joint within its entity. A joint that an edit has removed is at the origin.
func (s *Space) jointMatrix(id world.ID, joint string, between float64) mesh.Matrix {
	f, bone := s.joint(id, joint)
	if f == nil {
		return mgl64.Ident4()
	}
	poser := s.poser(f, s.postures.Get(s.world.Get(id)), between)
	placed := poser.One(bone)
	if !(placed.Column(3).Len() < 1e9) { // scales that are each in range can multiply past any number
		return mgl64.Ident4()
	}
	return placed.Unscaled()
}

func (s *Space) joint(id world.ID, name string) (f *Figure, bone int) {
	if n := s.node(id); n != nil {
		return s.Models.Get(n.Model).Joint(name)
	}
	return nil, 0
}

// JointPosition returns where one of an entity's joints is in the world.
func (s *Space) JointPosition(e *world.Entity, joint string) mesh.Vec {
	return s.Position(&Node{Pose: mesh.Pose{Scale: 1}, Parent: e.ID, Joint: joint})
}

const (
	jointTask budget.Task = "following 3D joints"
	// boneWork is the cost of posing one bone.
	boneWork = 20
)

// JointWork returns what finding a node's place costs for the joints that it hangs from.
func (s *Space) JointWork(n *Node) (work int) {
	s.eachAncestor(n, func(link *Node) {
		if link.Joint == "" {
			return
		}
		if f, bone := s.joint(link.Parent, link.Joint); f != nil {
			work += boneWork * (1 + f.Rig.Bones[bone].Depth)
		}
	})
	return work
}

func (s *Space) chargeJoints() {
	for _, row := range s.Rows() {
		if row.Data.Parent != 0 && row.Live() {
			s.world.Budget.Of(row.Entity.Owner).Charge(jointTask, s.JointWork(&row.Data))
		}
	}
}
