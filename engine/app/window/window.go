// Package window is the loop that joins the shell to Ebitengine: ticks at a fixed rate, and frames as often as the display takes them.
package window

import (
	"context"
	"fmt"
	"image"
	"math"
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
	// A common phone on its side, in points.
	phoneWidth, phoneHeight = 844, 390
	phoneDensity            = 3
)

// Options say how to run the window.
type Options struct {
	Title string
	// Shot is a file for the last frame.
	Shot string
	// Still draws one frame and closes.
	Still bool
	// Touch opens it at the size of a phone, and makes the mouse a finger.
	Touch bool
	// Stop, if it is set, closes the window when it is cancelled.
	Stop context.Context
	// EachFrame, if it is set, is called before a frame's ticks.
	EachFrame func() (closes bool)
}

type window struct {
	Options
	shell    *shell.Shell
	reader   *device.Reader
	renderer *render.Renderer
	list     drawlist.List
	prepared sync.WaitGroup
	last     time.Time
	owed     time.Duration // time that has passed and that no tick has covered yet
	busy     sync.Mutex    // held while the shell is in use
	shown    bool
	density  float64 // device pixels in a point
	closing  bool
	done     bool
	err      error

	framing    framing
	fullscreen fullscreen
	capture    capture
}

// Run opens the window and returns when it closes. A process can call it once.
func Run(s *shell.Shell, o Options) error {
	settings := s.Engine.Config.Window
	ebiten.SetWindowTitle(o.Title)
	if runtime.GOOS == "windows" && !o.Still && ebiten.Monitor() != nil { // other systems shrink a window to fit by themselves
		monitorWidth, monitorHeight := ebiten.Monitor().Size()
		settings.Width, settings.Height = fitted(settings.Width, settings.Height, monitorWidth, monitorHeight)
	}
	if runtime.GOOS == "js" {
		s.Preferences.Settings.Fullscreen = false // a page may ask only after a click or a key
	}
	if o.Touch {
		settings.Width, settings.Height = phoneWidth, phoneHeight
	}
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetVsyncEnabled(settings.VSync)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetWindowClosingHandled(true)
	w := &window{Options: o, shell: s, reader: device.NewReader(s.Notices.Warn), closing: o.Still}
	w.framing.usual = image.Pt(settings.Width, settings.Height)
	w.framing.asked = w.sizeForGame()
	ebiten.SetWindowSize(w.framing.asked.X, w.framing.asked.Y)
	s.Size = geom.Vec{X: float64(w.framing.asked.X), Y: float64(w.framing.asked.Y)}
	s.Input.Typist.Clipboard = &device.Clipboard{Warn: s.Notices.Warn}
	w.reader.MouseTouches = o.Touch
	w.prepared.Go(w.prepare)
	defer w.prepared.Wait()
	onHiding(w.hide)
	if err := ebiten.RunGame(w); err != nil {
		return fmt.Errorf("cannot open a window: %w; `perigee run GAME --headless` needs none", err)
	}
	return w.err
}

// prepare does slow work while the system opens the window. It runs no tick of a game, since opening may still fail.
func (w *window) prepare() {
	w.renderer = render.New(w.shell.Notices.Warn)
	w.list.Pages = w.renderer.Pages
	if w.shell.Game == nil {
		w.shell.Tick(input.Hardware{})
		w.shell.Draw(&w.list, 1, func(list *drawlist.List, _ geom.Rect, _ geom.Color) { w.renderer.Prepare(list) })
	}
}

// hide tells the shell between frames. If it is in use, Update tells it.
func (w *window) hide() {
	if w.shown && w.busy.TryLock() {
		defer w.busy.Unlock()
		w.shell.SetHidden(true)
	}
}

func (w *window) Update() error {
	w.prepared.Wait()
	w.busy.Lock()
	defer w.busy.Unlock()
	s := w.shell
	s.Camera = w.photograph
	defer func() { s.Camera = nil }()
	if w.done || s.Closed && w.Shot == "" {
		return ebiten.Termination
	}
	stopped := w.Stop != nil && w.Stop.Err() != nil
	w.closing = w.closing || stopped || ebiten.IsWindowBeingClosed() || s.Closed
	if w.closing {
		s.TakeLastPicture()
		return nil // one more frame is drawn, for the shot
	}
	w.reader.TypeAt(s.Caret())
	w.reader.Poll(s.Size, w.density)
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		s.Dropped(dropped)
	}
	s.Reload()
	w.closing = w.EachFrame != nil && w.EachFrame()
	now := time.Now()
	if w.last.IsZero() {
		w.last = now.Add(-tickLength)
	}
	w.owed = min(w.owed+now.Sub(w.last), mostTicksInAFrame*tickLength)
	w.last = now
	for ; w.owed >= tickLength && !w.closing; w.owed -= tickLength {
		s.Tick(w.reader.Take(max(0.05, s.Preferences.Settings.Sensitivity)))
		for _, shake := range s.Shakes {
			device.Shake(shake)
		}
		w.closing = s.Closed || s.Game != nil && s.Game.Finished()
	}
	s.SetFocused(ebiten.IsFocused())
	s.SetHidden(isHidden())
	w.followGame()
	w.followFullscreen()
	w.capturePointer()
	return nil
}

func (w *window) followFullscreen() {
	is := ebiten.IsFullscreen()
	ask, adopt := w.fullscreen.follow(w.shell.Preferences.Settings.Fullscreen, is)
	switch {
	case ask:
		ebiten.SetFullscreen(w.shell.Preferences.Settings.Fullscreen)
	case adopt:
		w.shell.Preferences.Change(func(s *session.Settings) { s.Fullscreen = is })
	}
}

func (w *window) capturePointer() {
	wanted := w.shell.WantsPointer() && ebiten.IsFocused()
	is := ebiten.CursorMode() == ebiten.CursorModeCaptured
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
	w.shell.Draw(&w.list, min(1, between), w.canvasOn(screen))
	w.renderer.EndFrame()
	if !w.shown {
		w.shown = true
		tellPage("perigee-shown")
	}
	if w.closing && !w.done {
		w.done = true
		if w.Shot != "" {
			w.err = writeShot(w.Shot, screen)
		}
	}
}

// LayoutF asks for every pixel of the window, so that shapes and text are sharp at any size.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.prepared.Wait()
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil { // it is nil while no monitor is plugged in
		scale = monitor.DeviceScaleFactor()
	}
	if g := w.shell.Game; w.Touch && g != nil && g.Now.Game.PixelPerfect {
		scale = max(scale, phoneDensity) // so that it is enlarged as on a phone
	}
	w.density = scale
	w.shell.Size = geom.Vec{X: max(1, math.Ceil(width*scale)), Y: max(1, math.Ceil(height*scale))}
	return w.shell.Size.X, w.shell.Size.Y
}

// Layout is never called, since LayoutF is there.
func (w *window) Layout(width, height int) (int, int) { return width, height }
