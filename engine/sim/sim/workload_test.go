package sim_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// The games of `perigee bench`, here so that they can be profiled.
func BenchmarkWorkload(b *testing.B) {
	for _, name := range []string{"sprites", "crowd", "shapes", "text", "battle", "physics", "loop", "rules"} {
		b.Run(name, func(b *testing.B) {
			s := testkit.Start(b, "bench/"+name, "", session.Options{Seed: 1})
			testkit.Idle(b, s, 120)
			list := drawlist.List{Pages: drawlist.NewPages()}
			for b.Loop() {
				s.Step(input.Frame{})
				if slices.Contains([]string{"sprites", "crowd", "shapes", "text"}, name) {
					s.Scene(1).Finish(&list, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
				}
			}
		})
	}
}

func TestASteadyTickWithNoLuaAllocatesNothing(t *testing.T) {
	for name, count := range map[string]string{"sprites": "20000", "physics": "300"} {
		s := testkit.Start(t, "bench/"+name, "", session.Options{Choices: session.Choices{Sets: map[string]string{"count": count}}})
		testkit.Idle(t, s, 300)
		if allocations := testing.AllocsPerRun(50, func() { s.Now.Runtime.Step(input.Frame{}) }); allocations != 0 {
			t.Errorf("%s: %v allocations a tick", name, allocations)
		}
	}
}

// Worlds large enough for lanes of bodies and for searches on several cores go on the same from a save, on any number of cores.
func TestLargeWorldsGoOnExactly(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, count := range map[string]string{"physics": "4000", "battle": fmt.Sprint(testkit.Rounds(8000, 50000))} {
		var hashes []uint64
		for _, cores := range []int{1, 4} {
			runtime.GOMAXPROCS(cores)
			s := testkit.Start(t, "bench/"+name, "", session.Options{Choices: session.Choices{Sets: map[string]string{"count": count, "same_density": "true"}}})
			if testkit.Idle(t, s, 40); cores > 1 {
				s.Rewind(10)
				testkit.Idle(t, s, 10)
			}
			hashes = append(hashes, s.Snapshot().Hash())
		}
		if hashes[0] != hashes[1] {
			t.Errorf("%s: the hashes are %x", name, hashes)
		}
	}
}

// BenchmarkLargeKeyframe times the copy that a tick makes, and the encoding that another goroutine then does.
func BenchmarkLargeKeyframe(b *testing.B) {
	for _, name := range []string{"sprites", "battle", "physics"} {
		s := testkit.Start(b, "bench/"+name, "", session.Options{Seed: 1})
		testkit.Idle(b, s, 50)
		encode, _ := s.Now.Runtime.Store.Capture()
		b.Run(name+"/encode", func(b *testing.B) {
			for b.Loop() {
				encode().Hash()
			}
		})
		b.Run(name+"/copy", func(b *testing.B) {
			for b.Loop() {
				s.Now.Runtime.Store.Capture()
			}
		})
	}
}

// A keyframe is encoded while the game goes on, and must still be the game as it was.
func TestACapturedGameIsEncodedAsItWas(t *testing.T) {
	for _, game := range []string{"breakout", "defense", "brawler", "harvest", "explore", "outpost", "delve", "testdata/games/restless"} {
		s := testkit.Start(t, game, "", session.Options{Seed: 1, Bot: !strings.Contains(game, "/")})
		for range testkit.Rounds(2, 7) {
			testkit.Idle(t, s, 3)
			want := s.Snapshot()
			encode, f := s.Now.Runtime.Store.Capture()
			if f != nil {
				t.Fatal(f)
			}
			testkit.Idle(t, s, 5)
			if got := encode(); got.Hash() != want.Hash() {
				t.Errorf("%s: the copy of tick %d differs", game, s.Steps())
			}
		}
	}
}

func TestALargeWorldRewindsAndReplaysThroughItsKeyframes(t *testing.T) {
	s := testkit.Start(t, "bench/battle", "", session.Options{Record: true, Choices: session.Choices{Sets: map[string]string{"count": "2000"}}})
	testkit.Idle(t, s, 125)
	want := s.Snapshot().Hash()
	testkit.Idle(t, s, 60)
	recording := s.Recording()
	s.Seek(125)
	if s.Snapshot().Hash() != want {
		t.Error("the past differs")
	}
	replay, err := s.Project.Replay(recording, session.Options{})
	testkit.Must(t, err)
	defer replay.Close()
	for !replay.Done() {
		replay.Advance()
	}
	if replay.Difference != nil || len(recording.Checks) != 4 {
		t.Errorf("with %d checks: %v", len(recording.Checks), replay.Difference)
	}
}
