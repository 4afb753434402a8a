package collide3d_test

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"perigee/engine/content/mesh"
	"perigee/engine/sim/collide3d"
)

func scattered(random *rand.Rand, reach float64) mesh.Vec {
	return mesh.Vec{random.Float64()*2 - 1, random.Float64()*2 - 1, random.Float64()*2 - 1}.Mul(reach)
}

// A cast agrees with marching along it by the box's own distance formula, as a solid and as loose triangles.
func TestCastsAgainstTheFormulaForABox(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	hits := 0
	for round := range 3000 {
		size := scattered(random, 1).Add(mesh.Vec{1.1, 1.1, 1.1})
		pose := mesh.Pose{At: scattered(random, 1), Yaw: random.Float64() * 360, Pitch: random.Float64() * 90, Roll: random.Float64() * 90, Scale: 0.5 + random.Float64()}
		inward := pose.Matrix().Inv()
		distance := func(p mesh.Vec) float64 {
			p = mesh.Point(&inward, p)
			return pose.Scale * mesh.Vec{max(0, math.Abs(p[0])-size[0]/2), max(0, math.Abs(p[1]-size[1]/2)-size[1]/2), max(0, math.Abs(p[2])-size[2]/2)}.Len()
		}
		triangles := mesh.Primitive{Size: size}.Mesh().Triangles()
		hulls := []collide3d.Hull{collide3d.NewHull(triangles)}
		if round%2 == 1 {
			hulls = nil
			for _, triangle := range triangles {
				hulls = append(hulls, collide3d.NewSheet(triangle))
			}
		}
		w := collide3d.World{Bodies: []collide3d.Body{collide3d.NewSet(hulls).Place(1, pose.Matrix(), false)}}
		from, radius := scattered(random, 4), float64(round%3)*0.25
		move := scattered(random, 2).Sub(from)
		if distance(from) <= radius {
			continue
		}
		hit, found := w.Cast(collide3d.Ball(from, radius), move, collide3d.ForRay)
		if !found {
			hit.Fraction = 1
		} else if hits++; distance(hit.At) > 1e-6 || math.Abs(distance(from.Add(move.Mul(hit.Fraction)))-radius) > 0.01 && hit.Fraction > 0 {
			t.Fatalf("round %d: it stopped %v from the box with a radius of %v", round, distance(from.Add(move.Mul(hit.Fraction))), radius)
		}
		for i := range 200 {
			if gap := distance(from.Add(move.Mul(hit.Fraction * float64(i) / 200))); gap < radius-0.0011 || gap == 0 {
				t.Fatalf("round %d: it passed through the box", round)
			}
		}
	}
	if hits < 500 {
		t.Fatalf("only %d casts hit", hits)
	}
}

// Among heaps of tilted shapes, at any speed, a mover never ends a move inside one.
func TestMoverStaysOutOfClutter(t *testing.T) {
	seeds := uint64(3)
	if os.Getenv("CI") != "" {
		seeds = 12
	}
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		var w collide3d.World
		add := func(p mesh.Primitive, pose mesh.Pose) {
			w.Bodies = append(w.Bodies, collide3d.NewSet([]collide3d.Hull{collide3d.NewHull(p.Mesh().Triangles())}).Place(0, pose.Matrix(), false))
		}
		add(mesh.Primitive{Size: mesh.Vec{900, 1, 900}}, mesh.Pose{At: mesh.Vec{0, -1, 0}, Scale: 1})
		for i := range 30 {
			at := scattered(random, 6)
			at[1] = at[1]/8 - 0.5
			add(mesh.Primitive{Shape: mesh.Shape(i % 5), Size: scattered(random, 1).Add(mesh.Vec{1.5, 1.05, 1.5}), Sides: 6},
				mesh.Pose{At: at, Yaw: random.Float64() * 360, Pitch: random.Float64() * 30, Scale: 1})
		}
		m := collide3d.Mover{Radius: 0.3, Height: 1.7, MaxSlope: 45, StepHeight: 0.15, Gravity: 20}
		feet, by, travelled := mesh.Vec{0, 6, 0}, mesh.Vec{}, 0.0
		for tick := range 2000 {
			if tick%25 == 0 {
				by = scattered(random, 6).Sub(feet)
				by = mesh.Unit(mesh.Vec{by[0], 0, by[2]}).Mul(0.05 + 0.5*math.Pow(random.Float64(), 4))
			}
			next := m.Move(&w, feet, by, 1.0/60)
			travelled, feet = travelled+next.Sub(feet).Len(), next
			if hit, near := w.Nearest(m.Capsule(feet), collide3d.ForMover); near && hit.Distance < m.Radius-0.002 {
				t.Fatalf("seed %d, tick %d: it is %v inside something", seed, tick, m.Radius-hit.Distance)
			}
		}
		if travelled < 20 {
			t.Errorf("seed %d: it is stuck, after %v m", seed, travelled)
		}
	}
}
