package games_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/content/mesh"
	"perigee/engine/session/session"
	"perigee/engine/sim/collide3d"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// wander runs and looks about for long enough at a time to reach walls, and to push against them.
func wander(random *rand.Rand, ticks int) (frames []input.Frame) {
	for len(frames) < ticks {
		frame := input.Frame{LookX: random.IntN(3) / 2 * (random.IntN(81) - 40), LookY: random.IntN(2) * (random.IntN(21) - 10)}
		for _, action := range []string{"forward", "forward", "forward", "back", "left", "right", "interact"} {
			frame.Hold(action, float64(random.IntN(3)/2))
		}
		for range 1 + random.IntN(70) {
			frames = append(frames, frame)
		}
	}
	return frames[:ticks]
}

// Random input never takes the character or the camera into a wall. CI runs 10,000 ticks from each of ten places, at three sets of tunables.
func TestExploreStaysOutOfWalls(t *testing.T) {
	tunings := []map[string]string{
		nil,
		{"move.run_speed": "6", "move.max_slope": "60", "move.step_height": "0.3", "camera.distance": "5", "camera.min_distance": "1", "camera.look_up": "60"},
		{"move.max_slope": "30", "move.step_height": "0.1", "camera.follow": "2", "camera.min_distance": "0.3", "camera.yaw_speed": "300"},
	}
	places := [][3]float64{
		{-18, 0.1, -8}, {13.45, 0.1, -11}, {17, 0.1, -19}, {1, 0.9, 17}, {20, 0, 18}, {21.6, 0.1, -5}, {-28, 0, 0}, {-11, 0, -14}, {10, 0, 13}, {-20, 0, 8},
	}
	ticks := testkit.Rounds(2500, 10_000)
	for i, at := range places[:testkit.Rounds(1, len(places))] {
		t.Run(fmt.Sprint(at), func(t *testing.T) {
			t.Parallel()
			s := testkit.Start(t, "explore", "", session.Options{Choices: session.Choices{Sets: tunings[i%3]}})
			testkit.Idle(t, s, 1)
			testkit.Eval(t, s, fmt.Sprintf("require('player').place(%v, %v, %v, 0)", at[0], at[1], at[2]))
			last, travelled, touches, pulls := mesh.Vec(at), 0.0, 0, 0
			for tick, frame := range wander(rand.New(rand.NewPCG(uint64(i), 0)), ticks) {
				if s.Step(frame); s.Failure != nil {
					t.Fatal(s.Failure.Detail())
				}
				space := sim.Space.Of(s.Now.Sim)
				player, rig, solids := space.Get(s.Now.Sim.World.Get(space.Orbit.Target)), &space.Orbit, space.Solids()
				feet, eye := player.Pose.At, rig.View.At
				head := feet.Add(mesh.Vec{0, 1.55, 0})
				check := func(holds bool, what string) {
					if !holds {
						t.Fatalf("tick %d: %s, with the feet at %v and the camera at %v", tick, what, feet, eye)
					}
				}
				hit, touching := solids.Nearest(player.Mover.Capsule(feet), collide3d.ForMover)
				check(!touching || hit.Distance > player.Mover.Radius-0.002, "the character is inside something")
				check(math.Abs(feet[0]) < 30 && math.Abs(feet[2]) < 24 && feet[1] > -0.09 && feet[1] < 1.3, "the character has left the scene")
				check(math.Hypot(feet[0]-16, feet[2]-12.5) > 4.3, "the character is in the pond")
				check(feet.Sub(last).Len() < 0.5, "the character has jumped")
				_, walled := solids.Nearest(collide3d.Ball(eye, 0.1), collide3d.ForRay)
				check(!walled && eye[1] > 0, "the camera is in a wall or the ground")
				_, screened := solids.Cast(collide3d.Ball(head, 0), eye.Sub(head), collide3d.ForRay)
				check(!screened, "the camera is behind a wall")
				check(rig.Blend > 0 || eye.Sub(head).Len() > rig.MinDistance-1e-6, "the camera is too near")
				if _, beside := solids.Nearest(collide3d.Ball(feet.Add(mesh.Vec{0, 0.6, 0}), 0.31), collide3d.ForMover); beside {
					touches++
				}
				if rig.Pull > 0.5 {
					pulls++
				}
				last, travelled = feet, travelled+feet.Sub(last).Len()
			}
			if travelled < float64(ticks)/100 || touches < ticks/50 || pulls < ticks/50 {
				t.Errorf("the walk proves little: %.0f m, %d ticks against something, %d with the camera pulled in", travelled, touches, pulls)
			}
		})
	}
}

// When the camera is inside the character, the character is not drawn.
func TestTheCameraNeverShowsTheInsideOfTheCharacter(t *testing.T) {
	s := testkit.Start(t, "explore", "", session.Options{})
	testkit.Idle(t, s, 1)
	for z, wanted := range map[float64]int{-7.75: 0, -8.1: 1} {
		testkit.Eval(t, s, fmt.Sprintf("orbit.lock({ x = -18, y = 1.5, z = %v, look_x = -18, look_y = 1.5, look_z = -9 }, 0)", z))
		testkit.Idle(t, s, 2)
		undrawn := 0
		for _, thing := range sim.Space.Of(s.Now.Sim).Stage(1, 0).Things {
			if thing.ShadowOnly {
				undrawn++
			}
		}
		if undrawn != wanted {
			t.Errorf("with the camera at z = %v, %d things are left undrawn, not %d", z, undrawn, wanted)
		}
	}
}

// BenchmarkExploreFrame is the engine's Go time for a frame as the bot plays: a tick, the draw list, and the projected
// triangles of the view and the moving shadows. What Ebitengine then spends on handing them to the GPU is not in it.
func BenchmarkExploreFrame(b *testing.B) {
	var (
		s             *session.Session
		list          drawlist.List
		seen, casting drawlist.Triangles
		triangles     int
	)
	for b.Loop() {
		if s == nil || s.Now.Sim.Outcome != "" {
			b.StopTimer()
			s = testkit.Start(b, "explore", "", session.Options{Bot: true})
			testkit.Idle(b, s, 1)
			b.StartTimer()
		}
		testkit.Idle(b, s, 1)
		s.Scene(0.5).Finish(&list, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
		stage := list.Batches[0].Command.(*drawlist.Stage)
		seen.Project(stage, stage.Lens.Projection(list.Size, stage.Sky.FogEnd))
		casting.Cast(stage, drawlist.MovingShadows)
		for _, surface := range seen.Surfaces {
			triangles += len(surface.Indices) / 3
		}
	}
	b.ReportMetric(float64(triangles)/float64(b.N), "triangles/frame")
}

// BenchmarkExploreReload is a reload with no file changed, which each step of a rewind also pays.
func BenchmarkExploreReload(b *testing.B) {
	s := testkit.Start(b, "explore", "", session.Options{})
	testkit.Idle(b, s, 1)
	for b.Loop() {
		s.Rebuild()
	}
	b.ReportMetric(float64(len(s.Now.Sim.Save())), "snapshot-bytes")
}
