package e2e

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"testing"

	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

var stressTicks = flag.Int("stress", 2000, "ticks of random input that TestStress gives each game")

// Random input, broken by random reloads, saves, loads and rewinds, keeps to the hashes of an unbroken run.
func TestStress(t *testing.T) {
	const stretch = 250
	for _, game := range newEngine(t).Games() {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(7, 7))
			o := session.Options{Seed: 7, Notify: func(n session.Notice) { t.Error(n.Detail()) }}
			unbroken, broken := start(t, game, "", o), start(t, game, "", o)
			for done := 0; done < *stressTicks; done += stretch {
				frames, at := randomInput(random, unbroken.Now.Sources.Actions.Actions(), stretch), 1+random.IntN(stretch-1)
				play(t, broken, frames[:at])
				way := random.IntN(3)
				switch way {
				case 0:
					broken.Rebuild()
				case 1:
					save := throughFile(t, timeline.SaveFile, broken.NewSave())
					idle(t, broken, 20)
					must(t, broken.Load(save, nil))
				case 2:
					back := 1 + random.IntN(at)
					broken.Rewind(back)
					at -= back
				}
				if play(t, broken, frames[at:]) != play(t, unbroken, frames) {
					t.Fatalf("the hashes differ after a %s at tick %d", []string{"reload", "load", "rewind"}[way], done+at)
				}
			}
		})
	}
}

func liveMegabytes() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// The live heap a fifth of the way through an hour of the bot's play with 1,000 reloads, and at its end.
func BenchmarkMemoryOverAnHour(b *testing.B) {
	eachGame(b, func(b *testing.B, s *session.Session) {
		for b.Loop() {
			for reload := 1; reload <= 1000; reload++ {
				for range 216 {
					if s.Step(input.Frame{}); s.Now.Sim.Outcome != "" {
						s.Restart()
					}
				}
				if s.Rebuild(); reload == 200 {
					b.ReportMetric(liveMegabytes(), "MB-early")
				}
			}
			b.ReportMetric(liveMegabytes(), "MB-late")
		}
	})
}
