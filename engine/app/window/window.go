// Package window is the loop that joins the desk to Ebitengine: ticks at a fixed rate, and frames as often as the display takes them.
package window

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/app/shell"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/platform/device"
	"perigee/engine/platform/render"
	"perigee/engine/session/session"
	"perigee/engine/sim/world"
)

const (
	tickLength = time.Second / world.TickRate
	// A machine that cannot keep up slows the game down, rather than fall ever further behind.
	mostTicksInAFrame = 8
)

// Options say how to run the window.
type Options struct {
	Title string
	// Shot is a file for the last frame.
	Shot string
	// Still draws one frame and closes.
	Still bool
}

type window struct {
	Options
	desk     *shell.Desk
	reader   *device.Reader
	renderer *render.Renderer
	list     drawlist.List
	prepared sync.WaitGroup
	last     time.Time
	owed     time.Duration
	closing  bool
	done     bool
	err      error

	fullscreen fullscreen
	capture    capture
}

// Run opens the window and returns when it closes. A process can call it once.
func Run(d *shell.Desk, o Options) error {
	settings := d.Engine.Config.Window
	ebiten.SetWindowTitle(o.Title)
	if runtime.GOOS == "windows" && !o.Still && ebiten.Monitor() != nil { // other systems shrink a window to fit by themselves
		across, down := ebiten.Monitor().Size()
		settings.Width, settings.Height = fitted(settings.Width, settings.Height, across, down)
	}
	if runtime.GOOS == "js" {
		d.Settings.Fullscreen = false // a page may ask only after a click or a key
	}
	ebiten.SetWindowSize(settings.Width, settings.Height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetVsyncEnabled(settings.VSync)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetWindowClosingHandled(true)
	d.Size = geom.Vec{X: float64(settings.Width), Y: float64(settings.Height)}
	w := &window{Options: o, desk: d, reader: device.NewReader(d.Warn), closing: o.Still}
	w.prepared.Go(w.prepare)
	defer w.prepared.Wait()
	if err := ebiten.RunGame(w); err != nil {
		return fmt.Errorf("cannot open a window: %w; `perigee run GAME --headless` needs none", err)
	}
	return w.err
}

// prepare uses the time that the system takes to open a window. It runs no tick of a game, since the window may yet fail.
func (w *window) prepare() {
	w.renderer = render.New(w.desk.Warn)
	if w.desk.Game == nil {
		w.desk.Tick(input.Hardware{})
		w.desk.Draw(&w.list, 1, func(list *drawlist.List, _ geom.Rect, _ geom.Color) { w.renderer.Prepare(list) })
	}
}

func (w *window) Update() error {
	w.prepared.Wait()
	d := w.desk
	if w.done || d.Closed && w.Shot == "" {
		return ebiten.Termination
	}
	if w.closing = w.closing || ebiten.IsWindowBeingClosed() || d.Closed; w.closing {
		return nil // one more frame is drawn, for the shot
	}
	w.reader.Poll()
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		d.Dropped(dropped)
	}
	d.Reload()
	now := time.Now()
	if w.last.IsZero() {
		w.last = now.Add(-tickLength)
	}
	w.owed, w.last = min(w.owed+now.Sub(w.last), mostTicksInAFrame*tickLength), now
	for ; w.owed >= tickLength && !w.closing; w.owed -= tickLength {
		d.Tick(w.reader.Take(max(0.05, d.Settings.Sensitivity)))
		w.closing = d.Closed || d.Game != nil && d.Game.Finished()
	}
	w.followFullscreen()
	w.holdPointer()
	return nil
}

func (w *window) followFullscreen() {
	is := ebiten.IsFullscreen()
	switch ask, adopt := w.fullscreen.follow(w.desk.Settings.Fullscreen, is); {
	case ask:
		ebiten.SetFullscreen(w.desk.Settings.Fullscreen)
	case adopt:
		w.desk.ChangeSettings(func(s *session.Settings) { s.Fullscreen = is })
	}
}

func (w *window) holdPointer() {
	wanted, is := w.desk.Captured() && ebiten.IsFocused(), ebiten.CursorMode() == ebiten.CursorModeCaptured
	switch {
	case w.capture.takenBack(wanted, is):
		w.reader.Tap("escape")
	case wanted && !is:
		ebiten.SetCursorMode(ebiten.CursorModeCaptured)
	case is && !wanted:
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	between := float64(w.owed) / float64(tickLength)
	if w.closing {
		between = 1
	}
	w.desk.Draw(&w.list, min(1, between), func(list *drawlist.List, area geom.Rect, background geom.Color) {
		target := screen.SubImage(image.Rect(int(area.X), int(area.Y), int(area.X+area.W), int(area.Y+area.H))).(*ebiten.Image)
		if background != 0 {
			target.Fill(color.RGBA{R: uint8(background >> 24), G: uint8(background >> 16), B: uint8(background >> 8), A: 0xff})
		}
		w.renderer.Draw(target, list)
	})
	w.renderer.EndFrame()
	if w.closing && !w.done {
		if w.done = true; w.Shot != "" {
			w.err = writeShot(w.Shot, screen)
		}
	}
}

// LayoutF asks for every pixel of the window, so that shapes and text are sharp at any size.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.prepared.Wait()
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil { // there is none while the only one is unplugged
		scale = monitor.DeviceScaleFactor()
	}
	w.desk.Size = geom.Vec{X: max(1, math.Ceil(width*scale)), Y: max(1, math.Ceil(height*scale))}
	return w.desk.Size.X, w.desk.Size.Y
}

// Layout is never called, since LayoutF is there.
func (w *window) Layout(width, height int) (int, int) { return width, height }

func writeShot(path string, screen *ebiten.Image) error {
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xff // the bars beside a game are black, not clear
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
