package mesh

import "github.com/go-gl/mathgl/mgl64"

// Affine is the three rows of a Matrix that are not constant. Bones use it, since there are many.
type Affine [12]float64

// AffineOf returns the same transform.
func AffineOf(m Matrix) Affine {
	return Affine{m[0], m[4], m[8], m[12], m[1], m[5], m[9], m[13], m[2], m[6], m[10], m[14]}
}

// Times returns the transform that applies b and then a.
func (a *Affine) Times(b *Affine) Affine {
	return Affine{
		a[0]*b[0] + a[1]*b[4] + a[2]*b[8], a[0]*b[1] + a[1]*b[5] + a[2]*b[9], a[0]*b[2] + a[1]*b[6] + a[2]*b[10], a[0]*b[3] + a[1]*b[7] + a[2]*b[11] + a[3],
		a[4]*b[0] + a[5]*b[4] + a[6]*b[8], a[4]*b[1] + a[5]*b[5] + a[6]*b[9], a[4]*b[2] + a[5]*b[6] + a[6]*b[10], a[4]*b[3] + a[5]*b[7] + a[6]*b[11] + a[7],
		a[8]*b[0] + a[9]*b[4] + a[10]*b[8], a[8]*b[1] + a[9]*b[5] + a[10]*b[9], a[8]*b[2] + a[9]*b[6] + a[10]*b[10], a[8]*b[3] + a[9]*b[7] + a[10]*b[11] + a[11],
	}
}

// Point transforms a point.
func (a *Affine) Point(p *Vec) Vec {
	return Vec{a[0]*p[0] + a[1]*p[1] + a[2]*p[2] + a[3], a[4]*p[0] + a[5]*p[1] + a[6]*p[2] + a[7], a[8]*p[0] + a[9]*p[1] + a[10]*p[2] + a[11]}
}

// Column returns where an axis points, or for 3 where the origin is.
func (a *Affine) Column(i int) Vec { return Vec{a[i], a[4+i], a[8+i]} }

// ForNormals returns the transform of directions that keeps them square to a surface, and whether a is a mirror.
func (a *Affine) ForNormals() (normals Affine, mirrors bool) {
	x, y, z := a.Column(0), a.Column(1), a.Column(2)
	columns := mgl64.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y))
	mirrors = x.Dot(y.Cross(z)) < 0
	if mirrors {
		columns = columns.Mul(-1)
	}
	return AffineOf(columns.Mat4()), mirrors
}

// Unscaled returns the transform's place and turn alone.
func (a *Affine) Unscaled() Matrix {
	y := Unit(a.Column(1))
	z := Unit(a.Column(0).Cross(y))
	if z == (Vec{}) {
		return mgl64.Translate3D(a[3], a[7], a[11])
	}
	return mgl64.Mat4FromCols(y.Cross(z).Vec4(0), y.Vec4(0), z.Vec4(0), a.Column(3).Vec4(1))
}
