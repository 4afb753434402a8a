package debugger_test

import (
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
	"perigee/engine/session/debugger"
	"perigee/engine/session/session"
)

// A fork that is traced must do just what the game does, or a debugger would show another game.
func TestTracingChangesNeitherHashesNorWork(t *testing.T) {
	for _, game := range testkit.NewEngine(t).Games()[:testkit.Rounds(2, len(testkit.NewEngine(t).Games()))] {
		t.Run(game, func(t *testing.T) {
			s := testkit.Start(t, game, "", session.Options{Bot: true, Seed: 1})
			var probe *script.Probe
			traced, f := s.Fork(0, func(rt *script.Runtime) { probe = script.NewProbe(rt) })
			if f != nil {
				t.Fatal(f)
			}
			defer traced.Runtime.Close()
			lines := 0
			probe.Listen(func(e vm.Event) {
				if e.Kind != vm.AtLine {
					return
				}
				lines++
				if lines%97 == 0 {
					probe.Stack()
					probe.Read("tostring(game.tick)")
				}
			})
			for tick := range testkit.Rounds(120, 1500) {
				s.Step(input.Frame{})
				s.Scene(1)
				if f := traced.Rehearse(input.Frame{}, true); f != nil {
					t.Fatal(f.Detail())
				}
				if got, want := traced.Runtime.VM().WorkLeft(), s.Now.Runtime.VM().WorkLeft(); got != want {
					t.Fatalf("after tick %d, the work left is %d, not %d", tick+1, got, want)
				}
			}
			if snapshot, f := traced.Runtime.Snapshot(); f != nil || snapshot.Hash() != s.Snapshot().Hash() || lines == 0 {
				t.Errorf("after %d lines, the traced game differs: %v", lines, f)
			}
		})
	}
}

type noEditor struct{}

func (noEditor) Stopped(*debugger.Stop) {}
func (noEditor) Continued()             {}
func (noEditor) Log(string)             {}

// BenchmarkTicks plays Breakout with no debugger, with one that has no breakpoint, and with a breakpoint that is never hit.
func BenchmarkTicks(b *testing.B) {
	for _, mode := range []string{"plain", "attached", "breakpoint"} {
		b.Run(mode, func(b *testing.B) {
			s := testkit.Start(b, "breakout", "", session.Options{Bot: true, Seed: 1})
			breakpoints := &debugger.Breakpoints{AtErrors: true}
			if mode == "breakpoint" {
				elsewhere := &debugger.Source{Is: func(string) bool { return false }, Text: "print()"}
				breakpoints.Set("elsewhere", elsewhere, []*debugger.Breakpoint{{Line: 1}}, s.Config.Limits)
			}
			if mode != "plain" {
				for d := debugger.Attach(s, breakpoints, noEditor{}); d.Busy(); {
					d.Work()
				}
			}
			for b.Loop() {
				s.Step(input.Frame{})
			}
		})
	}
}
