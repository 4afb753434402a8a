package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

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
	s := start(b, game, "", session.Options{Bot: true, Seed: 1, WatchHidden: true})
	idle(b, s, 1200)
	return s
}

func eachGame(b *testing.B, run func(*testing.B, *session.Session)) {
	for _, game := range newEngine(b).Games() {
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
				idle(b, s, 1200)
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
	must(b, os.CopyFS(folder, os.DirFS(filepath.Join(checkout, "scripts/breakout"))))
	s := midGame(b, folder)
	watcher := watch.New(s.Watched())
	defer watcher.Close()
	source, err := os.ReadFile(filepath.Join(folder, "paddle.lua"))
	must(b, err)
	var list drawlist.List
	for width := 100.0; b.Loop(); width = 201 - width {
		files{"paddle.lua": fmt.Sprintf("%s\non('reload', function() state.paddle.w = %v end)", source, width)}.write(b, folder)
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
				s, random := start(b, "breakout", "", session.Options{Bot: bot, Record: true}), rand.New(rand.NewPCG(1, 1))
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

func BenchmarkLoadMods(b *testing.B) {
	for _, count := range []int{200, 2000} {
		mods := files{}
		for i := range count {
			mods[fmt.Sprintf("mod%d.lua", i)] = header(`version = "1.0.0"`) + fmt.Sprintf(`state.n = 0
define("item", "item%d", { value = 2 })
wrap("gain", function(inner) return inner() end)
on("update", function() state.n = state.n + 1 end)`, i)
		}
		folder, game := mods.write(b, b.TempDir()), files{"main.lua": moddedGame}.write(b, b.TempDir())
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if s := start(b, game, folder, session.Options{}); len(s.Now.Running) != count {
					b.Fatal("not every mod loaded")
				}
			}
		})
	}
}

// A thousand calls through ten wrappers, and through none: the difference over 10,000 is the cost of one.
func BenchmarkWrappers(b *testing.B) {
	for _, count := range []int{0, 10} {
		game := files{"main.lua": fmt.Sprintf(`function rules.f(n) return n end
for _ = 1, %d do wrap("f", function(inner, n) return inner(n) end) end
on("update", function() for i = 1, 1000 do rules.f(i) end end)`, count)}.write(b, b.TempDir())
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s := start(b, game, "", session.Options{})
			for b.Loop() {
				s.Step(input.Frame{})
			}
		})
	}
}
