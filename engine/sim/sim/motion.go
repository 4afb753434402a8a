package sim

import (
	"perigee/engine/sim/anim"
	"perigee/engine/sim/camera"
	"perigee/engine/sim/physics"
)

// The parts that move things.
var (
	Physics     = newPart("physics", func(s *Sim) *physics.Space { return physics.New(s.World, &s.Events, s.Limits.Contacts) })
	Attachments = newPart("attachments", func(s *Sim) *anim.Attachments { return anim.NewAttachments(s.World) })
	Tweens      = newPart("tweens", func(s *Sim) *anim.Tweens { return anim.NewTweens(s.World, &s.Events) })
	Clips       = newPart("clips", func(s *Sim) *anim.Clips { return anim.NewClips(s.World, &s.Events) })
	Camera      = newPart("camera", func(s *Sim) *camera.Camera { return camera.New(s.World, s.Size()) })
)

// The order of movement. Steering comes before the first, and what corrects a move comes between them.
const (
	orderVelocity = 100
	orderPhysics  = 200
)

func init() {
	carry := func(as *anim.Attachments, _ float64) { as.Step() }
	addStep(Opening, 0, Camera, func(c *camera.Camera, _ float64) { c.Was = c.At })
	addSystem(Movement, orderVelocity, func(s *Sim, dt float64) error {
		s.World.Move(dt)
		return nil
	})
	addStep(Movement, orderPhysics-1, Attachments, carry)
	addSystem(Movement, orderPhysics, func(s *Sim, dt float64) error { return Physics.Of(s).Step(dt) })
	addStep(Movement, 2*orderPhysics, Attachments, carry)
	addStep(Animation, 100, Tweens, (*anim.Tweens).Step)
	addSystem(Animation, 200, func(s *Sim, dt float64) error { return Clips.Of(s).Step(dt, s.Limits.Events) })
	addStep(Cameras, 0, Attachments, carry)
	addStep(Cameras, 100, Camera, (*camera.Camera).Step)
}
