package player

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

// hangUp is SIGHUP, which a closed terminal sends. The web build has no name for it.
const hangUp = syscall.Signal(1)

// signalGrace is how long further signals are ignored after the first. Systems often send two at once.
// After that, another signal ends a process that has still not finished.
const signalGrace = 3 * time.Second

// OnStopSignal returns a context that is cancelled when the process is asked to end, so that it can save first.
func OnStopSignal() (stopped context.Context, release func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if runtime.GOOS != "js" && !signal.Ignored(hangUp) { // nohup ignores it, and a web page panics if asked
		signals = append(signals, hangUp)
	}
	stopped, release = signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(stopped, func() { time.AfterFunc(signalGrace, release) })
	return stopped, release
}
