package bindings

import (
	"perigee/engine/base/fault"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/space3d"
	"perigee/engine/sim/world"
)

var turnShape = &script.Shape{Name: "BoneTurn", Doc: "Degrees about the entity's own axes, as in a pose. Each defaults to 0.", Keys: []string{
	"yaw?: number -- Clockwise from above.", "pitch?: number -- Positive tilts its front down.", "roll?: number -- Positive tilts its right side down.",
}}

func init() {
	register(script.Module{Name: "space", Shapes: []*script.Shape{turnShape}, Funcs: []script.Func{
		{Name: "bone", Sig: "entity: Entity, bone: string -> number, number, number", When: script.Reads,
			Doc: "Returns where a bone of its model is in the world, as its clips now pose it.",
			Call: func(c script.Call) int {
				s, e := sim.Space.Of(c.Sim), c.Arg(1).Entity()
				nodeOf(c.Arg(1))
				joint := boneName(c.Arg(2), e)
				c.Charge(s.JointWork(&space3d.Node{Parent: e.ID, Joint: joint}))
				return return3D(c, s.JointPosition(e, joint))
			}},
		{Name: "turn_bone", Sig: "entity: Entity, bone: string, turn?: BoneTurn", When: script.Changes,
			Doc: "Turns a bone and all below it on top of the clips, as for a head that looks at something. It stays so until it is set again.",
			Call: func(c script.Call) int {
				e, r := c.Arg(1).Entity(), c.Arg(3).Record(turnShape)
				nodeOf(c.Arg(1))
				turn := space3d.JointTurn{
					Joint: boneName(c.Arg(2), e), Yaw: r.Get("yaw").Or(0).Number(), Pitch: flipPitch(r.Get("pitch").Or(0).Number()), Roll: r.Get("roll").Or(0).Number(),
				}
				c.Charge(50)
				if !sim.Space.Of(c.Sim).TurnJoint(e, turn) {
					c.Fail("an entity can have %d turned bones", space3d.MostTurns)
				}
				return 0
			}},
	}})
}

// boneName reads the name of a bone in an entity's model.
func boneName(a script.Arg, e *world.Entity) string {
	s := sim.Space.Of(a.Sim)
	var model *space3d.Model
	if n := s.Get(e); n != nil {
		model = s.Models.Get(n.Model)
	}
	if figure, _ := model.Joint(a.String()); figure == nil {
		names := model.JointNames()
		if names == nil {
			a.Fail("there is no bone %q: the entity's model has no glTF file with a skin or an animation", a.String())
		}
		a.Charge(10 * len(names))
		a.Fail("%s", fault.Unknown("bone", a.String(), names))
	}
	return a.String()
}
