package session_test

import (
	"fmt"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/portable"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// replayed plays a recording to its end, and returns its notices and its difference as text.
func replayed(t *testing.T, s *session.Session, r *timeline.Recording) (notices, difference string) {
	replay, err := s.Replay(testkit.ThroughFile(t, timeline.RecordingFile, r), session.Options{
		Notify: func(n session.Notice) { notices += n.Message },
	})
	testkit.Must(t, err)
	defer replay.Close()
	for !replay.Done() {
		replay.Advance()
	}
	if replay.Difference != nil {
		difference = fmt.Sprint(replay.Difference)
	}
	return notices, difference
}

func TestAReplayNamesTheArithmeticOfItsRecording(t *testing.T) {
	s := testkit.StartIdle(t, "breakout")
	r := s.Recording()
	if r.Arithmetic != portable.Arithmetic() {
		t.Fatalf("the recording says %q", r.Arithmetic)
	}
	notices, difference := replayed(t, s, r)
	if difference != "" || (notices == "") != (r.Arithmetic == portable.Standard) {
		t.Errorf("its own recording gives %q and %q", notices, difference)
	}

	const other = "fused (riscv64, go1.26)"
	r.Arithmetic = other
	notices, difference = replayed(t, s, r)
	if difference != "" || !strings.Contains(notices, other) {
		t.Errorf("another build's recording gives %q and %q", notices, difference)
	}

	r.Checks[len(r.Checks)-1].Hash++
	for arithmetic, want := range map[string]string{other: other + " arithmetic, and this build has " + portable.Arithmetic(), "": "an earlier release"} {
		r.Arithmetic = arithmetic
		if _, difference := replayed(t, s, r); !strings.Contains(difference, "differs from the recording") || !strings.Contains(difference, want) {
			t.Errorf("a difference under %q is explained as %q", arithmetic, difference)
		}
	}
}
