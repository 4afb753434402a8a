package picture

import (
	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/sim/camera"
	"perigee/engine/sim/world"
)

// View is a further camera on the world. Its entity says where on screen it is shown.
type View struct {
	Camera     camera.State
	Show, Hide []string `cbor:",omitempty"` // layers
	Background geom.Color
	Unlit      bool   `cbor:",omitempty"`
	Owner      string `cbor:",omitempty"`

	Was camera.Pose `cbor:"-"`
}

// AddedBy returns the mod that added it.
func (v View) AddedBy() string { return v.Owner }

// Views is the views of a world.
type Views struct {
	*world.Table[View]
	world *world.World
}

// NewViews returns no views.
func NewViews(w *world.World) *Views { return &Views{world.NewTable[View](w), w} }

// CameraOf returns a copy of the camera of an entity's view.
func (vs *Views) CameraOf(e *world.Entity, v *View) *camera.Camera {
	c := camera.New(vs.world, geom.Vec{X: e.W, Y: e.H})
	c.State, c.Was = v.Camera, v.Was
	return c
}

// Begin keeps where the cameras were, so that frames between ticks can be smooth.
func (vs *Views) Begin(float64) {
	for _, row := range vs.Rows() {
		row.Data.Was = row.Data.Camera.Pose()
	}
}

// Step moves each camera towards its goal.
func (vs *Views) Step(dt float64) {
	for _, row := range vs.Rows() {
		if row.Live() {
			c := vs.CameraOf(row.Entity, &row.Data)
			c.Step(dt)
			row.Data.Camera = c.State
		}
	}
}

func (vs *Views) Save() any { return vs.Part() }

func (vs *Views) Restore(data codec.Raw) error {
	if err := vs.RestorePart(data); err != nil {
		return err
	}
	vs.Begin(0)
	for _, row := range vs.Rows() {
		if err := row.Data.Camera.Check(); err != nil {
			return err
		}
	}
	return nil
}
