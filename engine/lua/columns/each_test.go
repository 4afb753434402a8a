package columns_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

var (
	firstSeed = flag.Int("first-seed", 1, "the first seed of the random rules")
	seeds     = flag.Int("seeds", testkit.Rounds(2, 40), "how many seeds of the random rules to try")
)

const (
	rulesPerSeed = 50
	plentyOfWork = 10_000_000
)

func TestLua(t *testing.T) { testkit.LuaTests(t, "testdata/games") }

// outcome is all that a call has done. Its world is as the call left it, even after an error.
type outcome struct {
	failure, findings string
	work              int64
	hash              uint64
}

func try(t *testing.T, s *session.Session, entities int, call string, work int64) (o outcome) {
	eval := func(source string) string {
		shown, f := s.Now.Runtime.Eval("", source)
		if f != nil {
			t.Fatal(f.Detail())
		}
		return shown
	}
	eval(fmt.Sprintf("populate(%d)", entities))
	s.Now.Sim.Limits.Work = work
	if _, f := s.Now.Runtime.Eval("", call); f != nil {
		o.failure = fmt.Sprintf("%d: %s", f.Line, f.Message)
	}
	o.work = work - s.Now.Runtime.VM().WorkLeft()
	s.Now.Sim.Limits.Work = plentyOfWork
	if f := s.Now.Runtime.Settle(); f != nil {
		t.Fatal(f.Detail())
	}
	o.findings, o.hash = eval("findings()"), s.Snapshot().Hash()
	eval("clear()")
	testkit.Idle(t, s, 1)
	return o
}

// Each rule runs in columns, in world.each with the columns off, and in a Lua loop. The loop has work of its own, so its total differs.
func TestRandomRulesGiveThePlainLoopsResults(t *testing.T) {
	var turns, plainTurns, failed, runs int
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random, rules := rand.New(rand.NewPCG(uint64(seed), 0)), make([]string, rulesPerSeed)
			for i := range rules {
				rules[i] = randomRule(random)
			}
			main := strings.Replace(testkit.ReadText(t, "testdata/playground.lua"), "--[[the list]]", strings.Join(rules, ",\n"), 1)
			game := testkit.Files{"main.lua": main, "tuning.toml": "pull = 1.5"}.Write(t, t.TempDir())
			start := func() *session.Session { return testkit.Start(t, game, "", session.Options{Seed: 1}) }
			compiled, plain, loop := start(), start(), start()
			plain.Now.Runtime.Entities.Loops.Plain = true
			var used []int64
			sizes := make([]int, len(rules))
			for i, rule := range rules {
				compiled.Now.Runtime.Entities.Loops.ShareAll = i%3 == 0
				sizes[i] = 1 + random.IntN([]int{10, 40, 40, 40, 40, 40, 40, 600}[random.IntN(8)])
				call := fmt.Sprintf("with_each(%d)", i+1)
				got, want := try(t, compiled, sizes[i], call, plentyOfWork), try(t, plain, sizes[i], call, plentyOfWork)
				looped := try(t, loop, sizes[i], fmt.Sprintf("with_loop(%d)", i+1), plentyOfWork)
				if looped.work = want.work; got != want || got != looped {
					t.Fatalf("%d entities\n%s\nin columns %+v\nplainly    %+v\nin a loop  %+v", sizes[i], rule, got, want, looped)
				}
				used, runs = append(used, got.work), runs+1
				if got.failure != "" {
					failed++
				}
			}
			for i, rule := range rules {
				compiled.Now.Runtime.Entities.Loops.ShareAll = i%3 == 0
				call, work := fmt.Sprintf("with_each(%d)", i+1), 1+random.Int64N(used[i])
				got, want := try(t, compiled, sizes[i], call, work), try(t, plain, sizes[i], call, work)
				if got != want {
					t.Fatalf("%d entities, and %d of work\n%s\nin columns %+v\nplainly    %+v", sizes[i], work, rule, got, want)
				}
			}
			for _, v := range compiled.Now.Runtime.Verdicts(nil) {
				turns, plainTurns = turns+v.Entities, plainTurns+v.Plain
			}
		})
	}
	t.Logf("%d of %d turns were plain calls, and %d of %d rules failed", plainTurns, turns, failed, runs)
	if !t.Failed() && (plainTurns == 0 || plainTurns > turns/2 || failed == 0 || failed > runs/2) {
		t.Error("the rules no longer try both ways, or both endings")
	}
}
