package vm_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// shortOfTime returns a state whose scripts get a tenth of a second.
func shortOfTime(t *testing.T) state {
	short := limits
	short.Seconds, short.StringBytes = 0.1, 1<<24
	return newLimitedState(t, short)
}

func TestSlowInstructionsRunOutOfTime(t *testing.T) {
	for name, loop := range map[string]string{
		"comparing long strings": `local a, b = ("x"):rep(4e6), ("x"):rep(4e6) while true do local _ = a == b end`,
		"one long expression":    `local a, b = ("x"):rep(4e6), ("x"):rep(4e6) return { ` + strings.Repeat("a == b, ", 20000) + `}`,
		"a list with a long gap": `local t = { 1 } t[2e6] = 1 t[2e6] = nil while true do local _ = #t end`,
	} {
		s := shortOfTime(t)
		fn, _ := s.load(loop)
		_, err := s.call(limits.Work, fn)
		if err == nil || !strings.Contains(err.Error(), "limits.seconds") {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

// A script is off the processor in the same way when the machine is busy, or the process is suspended.
func TestTimeOffTheProcessorDoesNotCount(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("a browser has no processor clock")
	}
	s := shortOfTime(t)
	s.globals.RawSetString("pause", s.L.NewFunction(func(*lua.LState) int {
		time.Sleep(20 * time.Millisecond)
		return 0
	}))
	fn, _ := s.load(`for _ = 1, 20 do pause() end`)
	if _, err := s.call(limits.Work, fn); err != nil {
		t.Error(err)
	}
}

func TestReadingLongStringsAsNumbersCountsAsWork(t *testing.T) {
	s := newState(t)
	fn, _ := s.load(`local digits = ("1"):rep(1e5) for _ = 1, 100 do local _ = digits + 1 end`)
	_, err := s.call(100_000, fn)
	if err == nil || !strings.Contains(err.Error(), "limits.work") {
		t.Error(err)
	}
}
