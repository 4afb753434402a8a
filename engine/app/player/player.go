// Package player starts the engine and opens its window. It is all that a game exported for the web needs, with no command line.
package player

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"path"
	"runtime"
	"strings"
	"time"

	"github.com/pkg/browser"

	"perigee/engine/app/bundle"
	"perigee/engine/app/share"
	"perigee/engine/app/shell"
	"perigee/engine/app/window"
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/lua/script"
	"perigee/engine/platform/audio"
	"perigee/engine/platform/download"
	"perigee/engine/platform/render"
	"perigee/engine/platform/watch"
	"perigee/engine/session/session"
)

// HeapFloor is the size of a block that makes the heap look larger, so that the garbage collector runs less often in a small game.
// Nothing writes to the block, so it takes no real memory.
const HeapFloor = 24 << 20

// Program is the engine in one process.
type Program struct {
	Engine *session.Engine
	// Exported is set when this program is an exported game.
	Exported *bundle.Bundle
	Out, Err io.Writer
	// Tools, when set, makes the designer's tools.
	Tools func() []shell.Tool
}

// Open reads the engine's settings, and the exported game if there is one.
func (p *Program) Open(api *script.API, embedded fs.FS) (err error) {
	root, home := ".", "perigee"
	p.Exported, err = bundle.Beside()
	if err != nil {
		return err
	}
	var defaults []*vfs.File
	if p.Exported != nil {
		builtIn, err := fs.ReadFile(embedded, "engine.toml")
		if err != nil {
			return err
		}
		defaults = append(defaults, vfs.NewFile("engine.toml", builtIn))
		embedded, root = p.Exported.Files, p.Exported.Root
		home = "perigee-" + p.Exported.Game
	}
	p.Engine, err = session.NewEngine(api, embedded, root, session.DefaultHome(home), defaults...)
	if err == nil {
		p.Engine.CheckMedia = checkMedia
		p.Engine.Home.ClearLeftovers()
	}
	return err
}

// Report prints an error, with its source line if it has one.
func (p *Program) Report(err error) {
	if f, ok := err.(*fault.Error); ok {
		fmt.Fprintln(p.Err, f.Detail())
	} else {
		fmt.Fprintln(p.Err, err)
	}
}

func checkMedia(name string, f *vfs.File) (err error) {
	if asset.IsSound(name) {
		err = audio.Check(f)
	} else if strings.EqualFold(path.Ext(name), ".kage") {
		_, err = render.CompileShader(f)
	}
	return err
}

func watchPaths(paths []string) (<-chan struct{}, func()) {
	if runtime.GOOS == "js" {
		return nil, func() {} // a page has no disk
	}
	w := watch.New(paths)
	return w.Changed, w.Close
}

// NewClient returns what installs mods, with no indexes.
func (p *Program) NewClient(mods []vfs.Mount) *share.Client {
	stall := time.Duration(p.Engine.Config.Downloads.StallSeconds * float64(time.Second))
	return &share.Client{Engine: p.Engine, Mounts: mods, Download: download.Client{Stall: stall}.Get}
}

// Window is a shell that is ready to be shown.
type Window struct {
	*shell.Shell
	mixer *audio.Mixer
	err   io.Writer
}

// NewWindow loads the launcher. It opens neither a window nor a sound device.
func (p *Program) NewWindow(mods []vfs.Mount) (*Window, error) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	notices := shell.NewNotices(p.Err)
	mixer := audio.NewMixer(p.Engine.Config.Audio.SampleRate, p.Engine.Config.Audio.Voices, notices.Warn)
	config := shell.Config{Engine: p.Engine, Notices: notices, Out: p.Out, Speaker: mixer, Watch: watchPaths, Mods: mods, OpenFolder: browser.OpenFile}
	config.Download = p.NewClient(mods).Download
	if p.Tools != nil && (p.Exported == nil || p.Exported.Workbench) {
		config.Tools = p.Tools()
	}
	s, err := shell.New(config)
	return &Window{s, mixer, p.Err}, err
}

// Run returns when the window has closed.
func (w *Window) Run(o window.Options) error {
	go w.mixer.Connect(func(err error) { fmt.Fprintln(w.err, err) })
	stopped, release := OnStopSignal()
	defer release()
	o.Stop = stopped
	defer w.Close()
	return window.Run(w.Shell, o)
}

// PlayExported is what an exported game does when it is opened.
func (p *Program) PlayExported() error {
	if p.Exported == nil {
		return errors.New(bundle.Name + " is missing")
	}
	mods := p.Engine.ModMounts("")
	project, err := p.Engine.Find(p.Exported.Game, mods)
	if err != nil {
		return err
	}
	w, err := p.NewWindow(mods)
	if err != nil {
		return err
	}
	w.SingleGame = true
	if err := w.Play(project, session.Options{Choices: w.Preferences.Settings.Choices(project.ID), Seed: rand.Uint64N(1e9)}); err != nil {
		return err
	}
	w.OfferToContinue()
	return w.Run(window.Options{Title: w.Game.Now.Game.Title})
}
