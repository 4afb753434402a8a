// Package sample is for the test of the guard.
package sample

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/jakecoffman/cp/v2"
)

type color uint32

func refused(x float64) []any {
	return []any{math.Exp(x), math.Pow, math.Signbit(x), cp.NewPivotJoint, mgl64.Vec2{}.Len(), int(x), color(float32(x))}
}

func accepted(x float64, n int) []any {
	return []any{math.Sqrt(x), math.Sin(x), cp.Collide, mgl64.Vec3{}.Len(), int(2.0), color(n), float32(x)}
}
