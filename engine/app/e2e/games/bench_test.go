package games_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/platform/watch"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// midGame returns a game that its bot has played for twenty seconds.
func midGame(b *testing.B, game string) *session.Session {
	s := testkit.Start(b, game, "", session.Options{Bot: true, Seed: 1, WatchHidden: true})
	testkit.Idle(b, s, 1200)
	return s
}

func eachGame(b *testing.B, run func(*testing.B, *session.Session)) {
	for _, game := range testkit.NewEngine(b).Games() {
		b.Run(game, func(b *testing.B) { run(b, midGame(b, game)) })
	}
}

// A tick with the bot playing, keyframes included.
func BenchmarkTick(b *testing.B) {
	eachGame(b, func(b *testing.B, s *session.Session) {
		for b.Loop() {
			if s.Step(input.Frame{}); s.Now.Sim.Outcome != "" {
				s.Restart()
			}
		}
	})
}

func BenchmarkKeyframe(b *testing.B) {
	eachGame(b, func(b *testing.B, s *session.Session) {
		for b.Loop() {
			s.Snapshot().Hash()
		}
	})
}

// One tick of holding the rewind key.
func BenchmarkRewindStep(b *testing.B) {
	eachGame(b, func(b *testing.B, s *session.Session) {
		for b.Loop() {
			if !s.Rewind(2) {
				b.StopTimer()
				testkit.Idle(b, s, 1200)
				b.StartTimer()
			}
		}
	})
}

// Looking at the files, building the game afresh and moving its data across.
func BenchmarkReload(b *testing.B) {
	eachGame(b, func(b *testing.B, s *session.Session) {
		for b.Loop() {
			s.Rebuild()
		}
	})
}

// From writing a file to a draw list that shows the change. The display adds at most one frame.
func BenchmarkSaveToVisibleChange(b *testing.B) {
	folder := filepath.Join(b.TempDir(), "breakout")
	testkit.Must(b, os.CopyFS(folder, os.DirFS(filepath.Join(testkit.Checkout, "scripts/breakout"))))
	s := midGame(b, folder)
	watcher := watch.New(s.Watched())
	defer watcher.Close()
	source, err := os.ReadFile(filepath.Join(folder, "paddle.lua"))
	testkit.Must(b, err)
	var list drawlist.List
	for width := 100.0; b.Loop(); width = 201 - width {
		testkit.Files{"paddle.lua": fmt.Sprintf("%s\non('reload', function() state.paddle.w = %v end)", source, width)}.Write(b, folder)
		for <-watcher.Changed; !s.Reload(); {
			<-watcher.Changed
		}
		s.Scene(1).Finish(&list, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
	}
}

// The size of ten minutes of Breakout: by its bot, and with a mouse that never rests.
func BenchmarkRecordingSize(b *testing.B) {
	for _, bot := range []bool{true, false} {
		b.Run(fmt.Sprint("bot=", bot), func(b *testing.B) {
			for b.Loop() {
				s, random := testkit.Start(b, "breakout", "", session.Options{Bot: bot, Record: true}), rand.New(rand.NewPCG(1, 1))
				frame := input.Frame{X: 640, Y: 360}
				for tick := range 36000 {
					frame.X, frame.Y, frame.Held = frame.X+random.IntN(41)-20, frame.Y+random.IntN(9)-4, nil
					frame.Hold(input.UIAccept, float64(tick/30%2))
					frame.Hold("serve", float64(tick/30%2))
					s.Step(frame)
				}
				b.ReportMetric(float64(len(timeline.Pack(timeline.RecordingFile, s.Recording())))/1000, "KB")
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
