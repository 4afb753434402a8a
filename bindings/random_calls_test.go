package bindings_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"perigee/bindings"
	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

var (
	firstSeed = flag.Uint64("first-seed", 1, "the first seed of TestRandomCalls")
	seedCount = flag.Uint64("seeds", uint64(testkit.Rounds(3, 60)), "how many seeds TestRandomCalls runs")
)

// neverSucceed gives the reason for each operation that no random call has to get through.
var neverSucceed = map[string]string{
	"asset.fail": "raising an error is its job",
}

// TestRandomCalls makes programs of valid and invalid calls from the declarations of the bindings.
// Each must go the same way when it is run again through reloads, loads and rewinds, and when its refused calls are left out.
func TestRandomCalls(t *testing.T) {
	r := &runner{engine: testkit.NewEngine(t), succeeded: map[string]bool{}}
	g := newGenerator(bindings.API(), func(p program) bool { return r.loads(t, p) })
	t.Run("seed", func(t *testing.T) {
		for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
			t.Run(fmt.Sprint(seed), func(t *testing.T) {
				t.Parallel()
				r.check(t, g.program(seed, nil))
			})
		}
	})
	// The operations that the seeds have missed get programs of their own.
	missing := slices.Clone(g.operations)
	for round := range uint64(30) {
		missing = slices.DeleteFunc(missing, func(op operation) bool { return r.succeeded[op.name] || neverSucceed[op.name] != "" })
		if len(missing) == 0 || t.Failed() {
			return
		}
		r.check(t, g.program(1e9+round, missing))
	}
	for _, op := range missing {
		t.Errorf("%s never succeeded; give testdata/random_calls what it needs, or explain it in neverSucceed", op.name)
	}
}

// runner runs programs, and notes which operations have succeeded.
type runner struct {
	engine    *session.Engine
	lock      sync.Mutex
	succeeded map[string]bool
}

func (r *runner) check(t *testing.T, p program) {
	difference := r.difference(t, p)
	if difference == "" {
		return
	}
	for size := len(p.calls) / 2; size > 0; size /= 2 {
		for first := 0; first < len(p.calls); first += size {
			shorter := p.without(func(i int) bool { return i >= first && i < first+size })
			if slices.Equal(shorter.calls, p.calls) {
				continue
			}
			if still := r.difference(t, shorter); still != "" {
				p, difference = shorter, still
			}
		}
	}
	calls := slices.DeleteFunc(p.calls, func(c call) bool { return c.line == "" })
	t.Errorf("seed %d: %s\nThe calls that it needs:\n%s", p.seed, difference, program{calls: calls}.source())
}

var callReport = regexp.MustCompile(`^call (\d+) (gave|refused)`)

// difference says how a program fails the test, or returns "".
func (r *runner) difference(t *testing.T, p program) string {
	project := r.install(t, p)
	want := run(t, project, p.seed, false)
	var accepted []string
	for _, line := range want {
		if strings.Contains(line, "internal error") {
			return line
		}
		if found := callReport.FindStringSubmatch(line); found != nil {
			number, _ := strconv.Atoi(found[1])
			if found[2] == "refused" {
				p.skipped = append(p.skipped, number)
				continue
			}
			r.lock.Lock()
			r.succeeded[p.calls[number].operation] = true
			r.lock.Unlock()
		}
		accepted = append(accepted, line)
	}
	if difference := compare(run(t, project, p.seed, true), want); difference != "" {
		if plain := compare(run(t, project, p.seed, false), want); plain != "" {
			return "a second run " + plain
		}
		return "a second run with reloads, loads and rewinds " + difference
	}
	if difference := compare(run(t, r.install(t, p), p.seed, false), accepted); difference != "" {
		return "a run without the refused calls " + difference
	}
	return ""
}

func compare(got, want []string) string {
	got, want = append(slices.Clip(got), "the end"), append(slices.Clip(want), "the end")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Sprintf("has\n  %s\nin place of\n  %s", got[i], want[i])
		}
	}
	return ""
}

// install writes a program into a copy of the game.
func (r *runner) install(t *testing.T, p program) *session.Project {
	game := filepath.Join(t.TempDir(), "game")
	testkit.Must(t, os.CopyFS(game, os.DirFS("testdata/random_calls")))
	testkit.Files{"calls.lua": p.source()}.Write(t, game)
	project, err := r.engine.Find(game, nil)
	testkit.Must(t, err)
	return project
}

func (r *runner) loads(t *testing.T, p program) bool {
	s, err := r.install(t, p).Start(session.Options{})
	if err == nil {
		s.Close()
	}
	return err == nil
}

// run returns the transcript of a run: the results of its calls, its events and cues, and the hash after each tick.
// A disturbed run is also reloaded, loaded and rewound at random ticks.
func run(t *testing.T, project *session.Project, seed uint64, disturbed bool) (transcript []string) {
	var fromTopLevel []string // which runs again at each reload, and is noted only once
	note := func(cue any) {
		line := strings.ReplaceAll(describe(cue), project.Path, "")
		if !slices.Contains(fromTopLevel, line) {
			transcript = append(transcript, line)
		}
	}
	s, err := project.Start(session.Options{Seed: seed, Hear: note})
	if err != nil {
		return []string{"internal error, since it should load: " + err.Error()}
	}
	defer s.Close()
	fromTopLevel = slices.Clone(transcript)
	random := rand.New(rand.NewPCG(seed, 2))
	frames := testkit.RandomInput(random, s.Now.Sources.Actions.Actions(), programTicks)
	lengthAfter := map[int]int{} // of the transcript, by step
	for latest := 0; s.Steps() < programTicks; {
		s.Step(frames[s.Steps()])
		s.Scene(1).Finish(&drawlist.List{}, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
		if s.Failure != nil {
			note(s.Failure)
			break
		}
		for _, cue := range s.Now.Sim.Cues { // those of the draw event
			note(cue)
		}
		note(sim.Print(fmt.Sprintf("the hash after tick %d is %x", s.Steps(), s.Snapshot().Hash())))
		if encode, f := s.Now.Runtime.Store.Capture(); f != nil || encode().Hash() != s.Snapshot().Hash() {
			note(sim.Print("internal error: a keyframe's copy differs, so something has changed an entity without calling Restyle"))
		}
		lengthAfter[s.Steps()] = len(transcript)
		if disturbed && s.Steps() > latest && random.IntN(4) == 0 {
			latest = s.Steps()
			if err := disturb(t, s, random); err != nil {
				return append(transcript, err.Error())
			}
			transcript = transcript[:lengthAfter[s.Steps()]]
		}
	}
	return transcript
}

func disturb(t *testing.T, s *session.Session, random *rand.Rand) error {
	switch random.IntN(3) {
	case 0:
		return s.Load(testkit.ThroughFile(t, timeline.SaveFile, s.NewSave()), nil)
	case 1:
		s.Rewind(random.IntN(min(5, s.Steps())))
	default:
		s.Rebuild()
	}
	if s.Rejected != nil {
		return s.Rejected
	}
	return nil
}

func describe(cue any) string {
	switch cue := cue.(type) {
	case sim.Print, sim.Sound, error:
		return fmt.Sprint(cue)
	case sim.Warning:
		return cue.Error.Error()
	}
	return fmt.Sprintf("%T", cue) // the others hold pointers
}
