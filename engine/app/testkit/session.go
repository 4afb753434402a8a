package testkit

import (
	"math/rand/v2"
	"os"
	"testing"

	"perigee/bindings"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// NewEngine returns an engine on the checkout's files, with an empty home.
func NewEngine(t testing.TB) *session.Engine {
	t.Helper()
	engine, err := session.NewEngine(bindings.API(), os.DirFS(Checkout), Checkout, t.TempDir())
	Must(t, err)
	return engine
}

// Start begins a session of a game's id or path, with the mods in a folder if one is named.
func Start(t testing.TB, game, mods string, o session.Options) *session.Session {
	t.Helper()
	engine := NewEngine(t)
	mounts := engine.ModMounts(mods)
	if mods == "" {
		mounts = nil
	}
	project, err := engine.Find(game, mounts)
	Must(t, err)
	s, err := project.Start(o)
	Must(t, err)
	open := s
	t.Cleanup(func() {
		open.Close()
		open = nil // frees the session: a finished subtest keeps its cleanups, and the memory limit counts the whole process
	})
	return s
}

// Idle runs ticks with no input, and fails if the game does.
func Idle(t testing.TB, s *session.Session, ticks int) {
	t.Helper()
	for range ticks {
		if s.Step(input.Frame{}); s.Failure != nil {
			t.Fatal(s.Failure.Detail())
		}
	}
}

// Eval returns the readable value of some Lua in the game.
func Eval(t testing.TB, s *session.Session, line string) string {
	t.Helper()
	shown, f := s.Eval("", line)
	if f != nil {
		t.Fatal(f.Detail())
	}
	return shown
}

// NoNotices returns options under which any notice fails the test.
func NoNotices(t *testing.T) session.Options {
	return session.Options{Notify: func(n session.Notice) { t.Error(n.Detail()) }}
}

// WantReplay checks that a recording ends on the hash that a session has now.
func WantReplay(t *testing.T, s *session.Session, r *timeline.Recording) {
	t.Helper()
	replay, err := s.Replay(ThroughFile(t, timeline.RecordingFile, r), session.Options{})
	Must(t, err)
	defer replay.Close()
	for !replay.Done() {
		replay.Advance()
	}
	Must(t, replay.Difference)
	if replay.Snapshot().Hash() != s.Snapshot().Hash() {
		t.Error("the replay ends elsewhere")
	}
}

// ReplayInput plays a kept recording to its end without its hashes, which hold only for the release that wrote them.
func ReplayInput(t *testing.T, s *session.Session, r *timeline.Recording) *Modded {
	t.Helper()
	r.Checks, r.Marks = nil, nil
	replay, err := s.Replay(r, NoNotices(t))
	Must(t, err)
	t.Cleanup(replay.Close)
	for !replay.Done() {
		replay.Advance()
	}
	Must(t, replay.Difference)
	return &Modded{T: t, Session: replay.Session}
}

// StartIdle starts a game and runs its first tick.
func StartIdle(t testing.TB, game string) *session.Session {
	s := Start(t, game, "", session.Options{})
	Idle(t, s, 1)
	return s
}

// DrawnFrame returns the draw list of the current tick.
func DrawnFrame(s *session.Session) *drawlist.List {
	list := &drawlist.List{}
	s.Scene(1).Finish(list, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
	return list
}

// RandomInput holds and lets go of actions at random.
func RandomInput(random *rand.Rand, actions []string, ticks int) (frames []input.Frame) {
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

// Play runs a tick for each frame, and returns the hash after the last.
func Play(t testing.TB, s *session.Session, frames []input.Frame) uint64 {
	t.Helper()
	for _, frame := range frames {
		if s.Step(frame); s.Failure != nil {
			t.Fatalf("tick %d: %s", s.Now.Sim.Tick+1, s.Failure.Detail())
		}
	}
	return s.Snapshot().Hash()
}

// ThroughFile returns a save or recording as it is after writing and reading it.
func ThroughFile[T any](t testing.TB, kind timeline.Kind, content *T) *T {
	t.Helper()
	read := new(T)
	Must(t, timeline.Unpack(kind, timeline.Pack(kind, content), 1<<30, read))
	return read
}
