package e2e_test

import (
	"syscall"
	"testing"

	"perigee/engine/app/testkit"
)

func TestASignalToEndWritesTheAutosaveAndTheProgress(t *testing.T) {
	signals := []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP}
	for _, signal := range signals[:testkit.Rounds(1, len(signals))] {
		folder := testkit.CounterGame.Write(t, t.TempDir())
		w := openWindow(t, folder, "run", "a_counter")
		w.key("space")
		w.waitForOutput("count 1")
		testkit.Must(t, w.command.Process.Signal(signal))
		w.waitFor("the process to end", func() bool {
			select {
			case <-w.exited:
				return true
			default:
				return false
			}
		})
		if !w.command.ProcessState.Success() {
			t.Errorf("%v: %v\n%s", signal, w.command.ProcessState, w.output())
		}
		p := testkit.OpenLauncher(t, folder)
		p.Click("Continue")
		p.Want("state.n, progress.most", "1, 1")
	}
}
