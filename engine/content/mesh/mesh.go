// Package mesh holds triangle meshes: it builds them from simple shapes and reads them from glTF files.
// Y is up, and a face's corners go anticlockwise as seen from outside.
package mesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
)

// MostTriangles bounds one file or model.
const MostTriangles = 500_000

type (
	// Vec is a point or direction, in metres.
	Vec = mgl64.Vec3
	// Matrix is an affine transform.
	Matrix = mgl64.Mat4
)

// Up points away from the ground.
var Up = Vec{0, 1, 0}

// Vertex is one corner.
type Vertex struct {
	At, Normal Vec
	U, V       float64
	Color      [3]float32
	Clear      float32 // 1 less its alpha
}

// Mesh is triangles with one material. It never changes once built, so meshes are shared freely.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32
	Texture  *asset.Image
	TwoSided bool
	Glow     float64 // from 0, lit by the sun and sky, to 1, its own colour in any light
	Drift    float64 // texture widths that it scrolls in a second
	NoShadow bool
	// Cutoff, if it is not 0, is the alpha below which it is not drawn. With Blends, what is behind shows through instead.
	Cutoff float64
	Blends bool
	// Skin is set if its vertices are still to be placed by bones.
	Skin *Skin
	// Bounds encloses it, and so does the sphere of Center and Radius.
	Bounds Bounds
	Center Vec
	Radius float64
}

// Placed returns a copy under a transform, with its colours multiplied by a tint.
func (m *Mesh) Placed(by Matrix, tint geom.Color) *Mesh {
	placed := *m
	placed.Vertices = make([]Vertex, len(m.Vertices))
	x, y, z := by.Col(0).Vec3(), by.Col(1).Vec3(), by.Col(2).Vec3()
	normals := mgl64.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y)) // unlike the inverse matrix, this exists when a scale is 0
	if x.Dot(y.Cross(z)) < 0 {
		normals, placed.Indices = normals.Mul(-1), make([]uint32, len(m.Indices))
		for i := 0; i < len(m.Indices); i += 3 { // a mirror turns each face inside out
			copy(placed.Indices[i:], []uint32{m.Indices[i], m.Indices[i+2], m.Indices[i+1]})
		}
	}
	color, bounds := tint.Premultiplied(1), NoBounds()
	for i, v := range m.Vertices {
		v.At, v.Normal = Point(&by, v.At), Unit(normals.Mul3x1(v.Normal))
		v.Color = [3]float32{v.Color[0] * color[0], v.Color[1] * color[1], v.Color[2] * color[2]}
		placed.Vertices[i], bounds = v, bounds.With(v.At)
	}
	placed.Bounds, placed.Center = bounds, bounds.Center()
	placed.Radius = bounds.High.Sub(bounds.Low).Len() / 2
	return &placed
}

// Triangles returns the corners of each triangle.
func (m *Mesh) Triangles() [][3]Vec {
	triangles := make([][3]Vec, len(m.Indices)/3)
	for i, index := range m.Indices {
		triangles[i/3][i%3] = m.Vertices[index].At
	}
	return triangles
}

// Point transforms a point.
func Point(m *Matrix, p Vec) Vec {
	x, y, z := p[0], p[1], p[2]
	return Vec{m[0]*x + m[4]*y + m[8]*z + m[12], m[1]*x + m[5]*y + m[9]*z + m[13], m[2]*x + m[6]*y + m[10]*z + m[14]}
}

// Direction transforms a direction.
func Direction(m *Matrix, p Vec) Vec {
	x, y, z := p[0], p[1], p[2]
	return Vec{m[0]*x + m[4]*y + m[8]*z, m[1]*x + m[5]*y + m[9]*z, m[2]*x + m[6]*y + m[10]*z}
}

// Unit returns v with a length of 1, or zero if it has no direction.
func Unit(v Vec) Vec {
	if length := v.Len(); length > 1e-150 {
		return v.Mul(1 / length)
	}
	return Vec{}
}

// Lerp returns the point a fraction t of the way from a to b.
func Lerp(a, b Vec, t float64) Vec { return a.Add(b.Sub(a).Mul(t)) }

// Heading returns the direction of a yaw, clockwise from -Z as seen from above, and a pitch above the horizon.
func Heading(yaw, pitch float64) Vec {
	sinYaw, cosYaw := math.Sincos(geom.Radians(yaw))
	sinPitch, cosPitch := math.Sincos(geom.Radians(pitch))
	return Vec{sinYaw * cosPitch, sinPitch, -cosYaw * cosPitch}
}

// Angles is the reverse of Heading.
func Angles(v Vec) (yaw, pitch float64) {
	return geom.Degrees(math.Atan2(v[0], -v[2])), geom.Degrees(math.Atan2(v[1], geom.Vec{X: v[0], Y: v[2]}.Length()))
}

// Arc wraps an angle into the range from -180 to 180.
func Arc(degrees float64) float64 { return math.Remainder(degrees, 360) }

// Pose is a place, a turn and a size. Roll is applied first, then pitch, then yaw.
type Pose struct {
	_                struct{} `cbor:",toarray"`
	At               Vec
	Yaw, Pitch, Roll float64
	Scale            float64
}

// Matrix returns the transform from the pose's own space to its parent's.
func (p Pose) Matrix() Matrix {
	forward := Heading(p.Yaw, p.Pitch)
	level := Heading(p.Yaw+90, 0)
	above := level.Cross(forward)
	sin, cos := math.Sincos(geom.Radians(p.Roll))
	right, up := level.Mul(cos).Sub(above.Mul(sin)), above.Mul(cos).Add(level.Mul(sin))
	return mgl64.Mat4FromCols(right.Mul(p.Scale).Vec4(0), up.Mul(p.Scale).Vec4(0), forward.Mul(-p.Scale).Vec4(0), p.At.Vec4(1))
}

// Lerp returns the pose a fraction t of the way to o, turning the shorter way.
func (p Pose) Lerp(o Pose, t float64) Pose {
	return Pose{
		At: Lerp(p.At, o.At, t), Scale: geom.Lerp(p.Scale, o.Scale, t),
		Yaw: p.Yaw + Arc(o.Yaw-p.Yaw)*t, Pitch: p.Pitch + Arc(o.Pitch-p.Pitch)*t, Roll: p.Roll + Arc(o.Roll-p.Roll)*t,
	}
}

// Bounds is a box along the axes.
type Bounds struct{ Low, High Vec }

// NoBounds returns bounds that hold nothing yet.
func NoBounds() Bounds {
	far := math.MaxFloat32
	return Bounds{Vec{far, far, far}, Vec{-far, -far, -far}}
}

// With returns the bounds grown to hold a point.
func (b Bounds) With(p Vec) Bounds {
	for i := range p {
		b.Low[i], b.High[i] = min(b.Low[i], p[i]), max(b.High[i], p[i])
	}
	return b
}

func (b Bounds) Center() Vec { return Lerp(b.Low, b.High, 0.5) }

// Grow moves each side outwards.
func (b Bounds) Grow(by float64) Bounds {
	return Bounds{b.Low.Sub(Vec{by, by, by}), b.High.Add(Vec{by, by, by})}
}

func (b *Bounds) Overlaps(o *Bounds) bool {
	return b.Low[0] <= o.High[0] && o.Low[0] <= b.High[0] && b.Low[2] <= o.High[2] && o.Low[2] <= b.High[2] && b.Low[1] <= o.High[1] && o.Low[1] <= b.High[1]
}
