package drawlist

import (
	"hash/maphash"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
)

// Near is the distance in metres at which a 3D view begins.
const Near = 0.05

// Stage is the Command that draws a 3D view over the whole target.
type Stage struct {
	Lens    Lens
	Sky     Sky
	Things  []Thing
	Seconds float64 // moves clouds and drifting textures
}

// Thing is meshes at a place.
type Thing struct {
	Meshes     []*mesh.Mesh
	Transform  mesh.Matrix   // it scales evenly
	Bones      []mesh.Affine // for meshes that have skins
	Tint       geom.Color
	Clear      float64 // 1 less its alpha
	Still      bool    // its shadow is worth keeping from frame to frame
	ShadowOnly bool
}

// Sky is the lighting, sky colours and fog. The bindings describe each field.
type Sky struct {
	SunYaw, SunPitch     float64
	Sun, Ambient, Bounce geom.Color
	Zenith, Horizon      geom.Color
	FogStart, FogEnd     float64
	Clouds               float64
	Shadows              bool
}

// DefaultSky is a clear day.
var DefaultSky = Sky{
	SunYaw: 150, SunPitch: 50, Sun: 0x999080ff, Ambient: 0x8894a8ff, Bounce: 0x6e6a66ff, Zenith: 0x4f86d0ff, Horizon: 0xcfe0eeff,
	FogStart: 40, FogEnd: 150, Shadows: true,
}

// ToSun returns the direction of the sun.
func (s *Sky) ToSun() mesh.Vec { return mesh.Heading(s.SunYaw, s.SunPitch) }

// Lens is a perspective view. Its pitch is positive when it looks down.
type Lens struct {
	At              mesh.Vec
	Yaw, Pitch, FOV float64
}

// Lerp returns the view a fraction t of the way to o.
func (l Lens) Lerp(o Lens, t float64) Lens {
	return Lens{mesh.Lerp(l.At, o.At, t), mesh.Arc(l.Yaw + mesh.Arc(o.Yaw-l.Yaw)*t), geom.Lerp(l.Pitch, o.Pitch, t), geom.Lerp(l.FOV, o.FOV, t)}
}

// Projection maps the world to a picture.
type Projection struct {
	// ToView gives x and y from -1 to 1 across and down the picture, and z in metres. In perspective, divide x and y by z first.
	ToView      mesh.Matrix
	Size        geom.Vec
	Far         float64
	Perspective bool
}

func projection(eye mesh.Vec, yaw, pitch, scaleX, scaleY float64) mesh.Matrix {
	forward, right := mesh.Heading(yaw, pitch), mesh.Heading(yaw+90, 0)
	row := func(axis mesh.Vec) mgl64.Vec4 { return axis.Vec4(-axis.Dot(eye)) }
	return mgl64.Mat4FromRows(row(right.Mul(scaleX)), row(forward.Cross(right).Mul(scaleY)), row(forward), mgl64.Vec4{0, 0, 0, 1})
}

// Projection returns the lens's projection for a picture of some size.
func (l Lens) Projection(size geom.Vec, far float64) Projection {
	focal := 1 / math.Tan(geom.Radians(l.FOV)/2)
	return Projection{projection(l.At, l.Yaw, -l.Pitch, focal*size.Y/size.X, focal), size, far, true}
}

// ToScreen returns where a point is in the picture and how far ahead it is. It is meaningless for a point nearer than Near.
func (p *Projection) ToScreen(at mesh.Vec) (geom.Vec, float64) {
	v := mesh.Point(&p.ToView, at)
	return geom.Vec{X: (v[0]/v[2] + 1) * p.Size.X / 2, Y: (v[1]/v[2] + 1) * p.Size.Y / 2}, v[2]
}

// ShadowMap is the sun's view of a square around what the lens looks at.
type ShadowMap struct {
	Pixels int
	Metres float64
	// Grid is how many pixels the square moves at a time. Whole pixels keep the edges of shadows from shimmering.
	Grid  int
	Still bool // true for the map of still things, false for that of moving things
}

// The still things have a wide map that is seldom redrawn, and the rest a close one for each frame.
var (
	StillShadows  = ShadowMap{Pixels: 2048, Metres: 80, Grid: 256, Still: true}
	MovingShadows = ShadowMap{Pixels: 1024, Metres: 20, Grid: 1}
)

// SunView returns the projection of a shadow map.
func (s *Stage) SunView(m ShadowMap) Projection {
	const depth, depthGrid = 240, 16
	toView := projection(mesh.Vec{}, s.Sky.SunYaw+180, -s.Sky.SunPitch, 2/m.Metres, 2/m.Metres)
	middle := mesh.Point(&toView, s.Lens.At.Add(mesh.Heading(s.Lens.Yaw, 0).Mul(m.Metres/5)))
	grid := 2 * float64(m.Grid) / float64(m.Pixels)
	toView[12], toView[13] = -math.Round(middle[0]/grid)*grid, -math.Round(middle[1]/grid)*grid
	toView[14] = depth/2 - math.Round(middle[2]/depthGrid)*depthGrid
	return Projection{toView, geom.Vec{X: float64(m.Pixels), Y: float64(m.Pixels)}, depth, false}
}

var stillSeed = maphash.MakeSeed()

// StillKey returns a number that changes when the still things do.
func (s *Stage) StillKey() uint64 {
	var key maphash.Hash
	key.SetSeed(stillSeed)
	for _, thing := range s.Things {
		if thing.Still && len(thing.Meshes) > 0 {
			maphash.WriteComparable(&key, thing.Meshes[0])
			maphash.WriteComparable(&key, thing.Transform)
			maphash.WriteComparable(&key, thing.Clear)
		}
	}
	return key.Sum64()
}
