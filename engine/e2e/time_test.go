package e2e

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// randomInput holds and lets go of actions as a restless player would.
func randomInput(random *rand.Rand, actions []string, ticks int) (frames []input.Frame) {
	held := map[string]float64{}
	x, y := 640, 360
	for range ticks {
		if action := actions[random.IntN(len(actions))]; random.IntN(4) == 0 {
			held[action] = float64(random.IntN(5) / 3)
		}
		if random.IntN(30) == 0 {
			x, y = random.IntN(1280), random.IntN(720)
		}
		frame := input.Frame{X: x, Y: y, LookX: random.IntN(21) - 10, LookY: random.IntN(5) - 2}
		for action, strength := range held {
			frame.Hold(action, strength)
		}
		frames = append(frames, frame)
	}
	return frames
}

func play(t testing.TB, s *session.Session, frames []input.Frame) uint64 {
	t.Helper()
	for _, frame := range frames {
		if s.Step(frame); s.Failure != nil {
			t.Fatalf("tick %d: %s", s.Now.Sim.Tick+1, s.Failure.Detail())
		}
	}
	return s.Snapshot().Hash()
}

func throughFile[T any](t testing.TB, kind timeline.Kind, content *T) *T {
	t.Helper()
	read := new(T)
	must(t, timeline.Unpack(kind, timeline.Pack(kind, content), 1<<30, read))
	return read
}

// Saving, rewinding, reloading and replaying each end on the hash of the unbroken run.
func TestTimeIsData(t *testing.T) {
	const ticks = 900
	for _, game := range append(newEngine(t).Games(), "testdata/games/physics") {
		for seed := range uint64(3) {
			t.Run(filepath.Base(game), func(t *testing.T) {
				t.Parallel()
				random := rand.New(rand.NewPCG(seed, 0))
				o := session.Options{Seed: seed, Record: true, WatchHidden: true, Notify: func(n session.Notice) { t.Error(n.Detail()) }}
				// The bot reaches what random input would not.
				o.Bot = seed > 0 && slices.Contains(newEngine(t).Games(), game)
				unbroken := start(t, game, "", o)
				frames, at := randomInput(random, unbroken.Now.Sources.Actions.Actions(), ticks), 1+random.IntN(ticks-1)
				want := play(t, unbroken, frames)
				same := func(how string, got uint64) {
					if got != want {
						t.Errorf("seed %d, %s at tick %d: hash %x, want %x", seed, how, at, got, want)
					}
				}

				s := start(t, game, "", o)
				play(t, s, frames[:at])
				loaded := o
				loaded.Seed, loaded.Save = seed+99, throughFile(t, timeline.SaveFile, s.NewSave())
				same("saved and loaded", play(t, start(t, game, "", loaded), frames[at:]))
				s.Rebuild()
				same("reloaded", play(t, s, frames[at:]))
				unbroken.Rewind(ticks - at)
				same("rewound", play(t, unbroken, frames[at:]))

				replay, err := s.Replay(throughFile(t, timeline.RecordingFile, s.Recording()), session.Options{})
				must(t, err)
				defer replay.Close()
				for !replay.Done() {
					replay.Advance()
				}
				must(t, replay.Difference)
				same("replayed", replay.Snapshot().Hash())
			})
		}
	}
}
