package e2e_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"perigee/engine/app/testkit"
)

// patience is how long to wait for a window on a busy machine with no GPU. It is a timeout, not a test of speed.
const patience = 60 * time.Second

// xwindow is the product in a real window of 1280x720, driven as a person would drive it.
type xwindow struct {
	t       *testing.T
	id      string
	log     string
	command *exec.Cmd
	exited  chan struct{}
}

// needDisplay skips a test that cannot have a window. Such tests share the keyboard, so none of them is parallel.
func needDisplay(t *testing.T) {
	t.Helper()
	for _, tool := range []string{"xdotool", "import"} {
		if _, err := exec.LookPath(tool); err != nil || os.Getenv("DISPLAY") == "" {
			t.Skip("this needs an X display, xdotool and ImageMagick")
		}
	}
}

// openWindow runs the product in a folder, with its home at "home" inside that.
func openWindow(t *testing.T, folder string, args ...string) *xwindow {
	return openProgram(t, testkit.Binary(t), folder, args...)
}

func openProgram(t *testing.T, program, folder string, args ...string) *xwindow {
	t.Helper()
	needDisplay(t)
	w := &xwindow{t: t, log: filepath.Join(t.TempDir(), "log"), command: exec.Command(program, args...), exited: make(chan struct{})}
	log, err := os.Create(w.log)
	testkit.Must(t, err)
	defer log.Close()
	w.command.Dir, w.command.Stdout, w.command.Stderr = folder, log, log
	w.command.Env = append(os.Environ(), "PERIGEE_HOME="+filepath.Join(folder, "home"))
	testkit.Must(t, w.command.Start())
	go func() {
		w.command.Wait() // its status is in ProcessState
		close(w.exited)
	}()
	t.Cleanup(func() {
		w.command.Process.Kill()
		<-w.exited
	})
	w.waitFor("the window to open", func() bool {
		found, _ := exec.Command("xdotool", "search", "--onlyvisible", "--pid", fmt.Sprint(w.command.Process.Pid)).Output()
		w.id, _, _ = strings.Cut(string(found), "\n")
		return w.id != ""
	})
	w.do("windowfocus", w.id)
	w.moveTo(4, 716)
	w.waitFor("the first frame", func() bool {
		shot := w.shot()
		return countPixels(shot, shot.Bounds(), func(r, g, b uint8) bool { return r|g|b != 0 }) > 1000
	})
	return w
}

func (w *xwindow) do(args ...string) {
	w.t.Helper()
	if output, err := exec.Command("xdotool", args...).CombinedOutput(); err != nil {
		w.t.Fatalf("xdotool %v: %v: %s\n%s", args, err, output, w.output())
	}
}

// key presses keys by their X names, slowly enough for each to get a tick of its own.
func (w *xwindow) key(names ...string) {
	w.t.Helper()
	for _, name := range names {
		w.do("keydown", name, "sleep", "0.1", "keyup", name, "sleep", "0.25")
	}
}

func (w *xwindow) moveTo(x, y int) {
	w.t.Helper()
	w.do("mousemove", "--window", w.id, fmt.Sprint(x), fmt.Sprint(y), "sleep", "0.25")
}

func (w *xwindow) click(x, y int) {
	w.t.Helper()
	w.drag(x, y, x, y)
}

func (w *xwindow) drag(fromX, fromY, toX, toY int) {
	w.t.Helper()
	w.moveTo(fromX, fromY)
	w.do("mousedown", "1", "sleep", "0.2")
	if fromX != toX || fromY != toY {
		w.moveTo((fromX+toX)/2, (fromY+toY)/2)
		w.moveTo(toX, toY)
	}
	w.do("mouseup", "1", "sleep", "0.25")
}

// output returns what the product has printed.
func (w *xwindow) output() string {
	printed, _ := os.ReadFile(w.log) // made by openWindow
	return string(printed)
}

func (w *xwindow) waitFor(what string, condition func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("gave up waiting for %s; it printed:\n%s", what, w.output())
		}
	}
}

func (w *xwindow) waitForOutput(part string) {
	w.t.Helper()
	w.waitFor(fmt.Sprintf("the output %q", part), func() bool { return strings.Contains(w.output(), part) })
}

// shot returns what is on screen.
func (w *xwindow) shot() image.Image {
	w.t.Helper()
	data, err := exec.Command("import", "-silent", "-window", w.id, "-define", "png:compression-level=0", "png24:-").Output()
	if err != nil {
		w.t.Fatalf("cannot take a screenshot: %v; it printed:\n%s", err, w.output())
	}
	picture, err := png.Decode(bytes.NewReader(data))
	testkit.Must(w.t, err)
	return picture
}

func countPixels(picture image.Image, area image.Rectangle, matches func(r, g, b uint8) bool) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); matches(uint8(r>>8), uint8(g>>8), uint8(b>>8)) {
				count++
			}
		}
	}
	return count
}

// waitForColor waits until at least some pixels of the window are exactly a colour, given as 0xRRGGBB.
func (w *xwindow) waitForColor(color uint32, pixels int) {
	w.t.Helper()
	w.waitFor(fmt.Sprintf("%d pixels of #%06x", pixels, color), func() bool {
		shot := w.shot()
		return countPixels(shot, shot.Bounds(), func(r, g, b uint8) bool { return uint32(r)<<16|uint32(g)<<8|uint32(b) == color }) >= pixels
	})
}
