package games_test

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

var stressTicks = flag.Int("stress", testkit.Rounds(250, 2000), "ticks of random input that TestStress gives each game")

// Random input, broken by random reloads, saves, loads and rewinds, gives the same hashes as an unbroken run.
func TestStress(t *testing.T) {
	const stretch = 250
	for _, game := range testkit.NewEngine(t).Games() {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(7, 7))
			o := session.Options{Seed: 7, Notify: func(n session.Notice) { t.Error(n.Detail()) }}
			unbroken, broken := testkit.Start(t, game, "", o), testkit.Start(t, game, "", o)
			for done := 0; done < *stressTicks; done += stretch {
				frames, at := testkit.RandomInput(random, unbroken.Now.Sources.Actions.Actions(), stretch), 1+random.IntN(stretch-1)
				testkit.Play(t, broken, frames[:at])
				way := random.IntN(3)
				switch way {
				case 0:
					broken.Rebuild()
				case 1:
					save := testkit.ThroughFile(t, timeline.SaveFile, broken.NewSave())
					testkit.Idle(t, broken, 20)
					testkit.Must(t, broken.Load(save, nil))
				case 2:
					back := 1 + random.IntN(at)
					broken.Rewind(back)
					at -= back
				}
				if testkit.Play(t, broken, frames[at:]) != testkit.Play(t, unbroken, frames) {
					t.Fatalf("the hashes differ after a %s at tick %d", []string{"reload", "load", "rewind"}[way], done+at)
				}
			}
		})
	}
}

// Saving, rewinding, reloading and replaying each end on the hash of the unbroken run.
func TestTimeIsData(t *testing.T) {
	ticks := testkit.Rounds(150, 900)
	seeds := []uint64{1, 0, 2}[:testkit.Rounds(1, 3)]
	for _, game := range append(testkit.NewEngine(t).Games(), filepath.Join(testkit.Checkout, "engine/sim/physics/testdata/games/physics")) {
		for _, seed := range seeds {
			t.Run(filepath.Base(game), func(t *testing.T) {
				t.Parallel()
				random := rand.New(rand.NewPCG(seed, 0))
				o := session.Options{Seed: seed, Record: true, WatchHidden: true, Notify: func(n session.Notice) { t.Error(n.Detail()) }}
				// The bot reaches what random input would not.
				o.Bot = seed > 0 && slices.Contains(testkit.NewEngine(t).Games(), game)
				unbroken := testkit.Start(t, game, "", o)
				frames, at := testkit.RandomInput(random, unbroken.Now.Sources.Actions.Actions(), ticks), 1+random.IntN(ticks-1)
				want := testkit.Play(t, unbroken, frames)
				same := func(how string, got uint64) {
					if got != want {
						t.Errorf("seed %d, %s at tick %d: hash %x, want %x", seed, how, at, got, want)
					}
				}

				s := testkit.Start(t, game, "", o)
				testkit.Play(t, s, frames[:at])
				loaded := o
				loaded.Seed, loaded.Save = seed+99, testkit.ThroughFile(t, timeline.SaveFile, s.NewSave())
				same("saved and loaded", testkit.Play(t, testkit.Start(t, game, "", loaded), frames[at:]))
				s.Rebuild()
				same("reloaded", testkit.Play(t, s, frames[at:]))
				unbroken.Rewind(ticks - at)
				same("rewound", testkit.Play(t, unbroken, frames[at:]))

				replay, err := s.Replay(testkit.ThroughFile(t, timeline.RecordingFile, s.Recording()), session.Options{})
				testkit.Must(t, err)
				defer replay.Close()
				for !replay.Done() {
					replay.Advance()
				}
				testkit.Must(t, replay.Difference)
				same("replayed", replay.Snapshot().Hash())
			})
		}
	}
}
