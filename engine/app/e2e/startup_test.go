package e2e_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"perigee/engine/app/testkit"
)

// virtualScreen is an X server whose pixels can be read from a file, with no program in between.
type virtualScreen struct {
	display string
	pixels  *os.File
}

func newVirtualScreen(b *testing.B) virtualScreen {
	folder := b.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten", "tcp", "-fbdir", folder)
	said, err := server.StdoutPipe()
	testkit.Must(b, err)
	if err := server.Start(); err != nil {
		b.Skip("this needs Xvfb")
	}
	b.Cleanup(func() {
		server.Process.Signal(syscall.SIGTERM)
		server.Wait()
	})
	var number int
	_, err = fmt.Fscan(said, &number)
	testkit.Must(b, err)
	pixels, err := os.Open(filepath.Join(folder, "Xvfb_screen0"))
	testkit.Must(b, err)
	b.Cleanup(func() { pixels.Close() })
	return virtualScreen{fmt.Sprint("DISPLAY=:", number), pixels}
}

// waitUntil waits for some pixels in the middle row to show a picture, or to be black.
func (s virtualScreen) waitUntil(b *testing.B, lit bool) {
	sample := make([]byte, 64)
	for deadline := time.Now().Add(patience); ; time.Sleep(time.Millisecond) {
		_, err := s.pixels.ReadAt(sample, 1280*360*4)
		if testkit.Must(b, err); slices.ContainsFunc(sample, func(channel byte) bool { return channel != 0 }) == lit {
			return
		}
		if time.Now().After(deadline) {
			b.Fatal("the screen did not change")
		}
	}
}

func (s virtualScreen) timeToFirstFrame(b *testing.B, program, folder string) float64 {
	s.waitUntil(b, false)
	command := exec.Command(program)
	command.Dir, command.Env = folder, append(os.Environ(), s.display, "PERIGEE_HOME="+filepath.Join(folder, "home"))
	began := time.Now()
	testkit.Must(b, command.Start())
	defer command.Wait()
	defer command.Process.Kill()
	s.waitUntil(b, true)
	return time.Since(began).Seconds() * 1000
}

// BenchmarkFirstFrame starts the launcher and a bare Ebitengine window in turn, and gives the median times until each shows a picture.
func BenchmarkFirstFrame(b *testing.B) {
	screen, folder := newVirtualScreen(b), b.TempDir()
	bare := filepath.Join(folder, "bare")
	if output, err := exec.Command("go", "build", "-o", bare, "./testdata/bare").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	var ours, theirs []float64
	for b.Loop() {
		ours, theirs = append(ours, screen.timeToFirstFrame(b, testkit.Binary(b), folder)), append(theirs, screen.timeToFirstFrame(b, bare, folder))
	}
	slices.Sort(ours)
	slices.Sort(theirs)
	b.ReportMetric(ours[len(ours)/2], "launcher-ms")
	b.ReportMetric(theirs[len(theirs)/2], "bare-ms")
	b.ReportMetric(ours[len(ours)/2]/theirs[len(theirs)/2], "ratio")
}
