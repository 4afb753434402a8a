package shell

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// previewDelay spares the loading of games that the player only passes over.
const previewDelay = 12

// preview is a game that its bot plays inside the launcher.
type preview struct {
	game    *Game
	id      string
	area    geom.Rect // on the launcher's screen
	asked   bool      // in this tick
	waiting int
	// loading gives a session, or nil. A frame that waited for one would lose the order of the keys pressed meanwhile.
	loading chan *session.Session
}

// Preview asks for a game's bot to play in an area of the launcher, for this tick.
func (d *Desk) Preview(id string, area geom.Rect) {
	if p := &d.preview; p.id != id {
		d.stopPreview()
		p.id, p.waiting = id, previewDelay
	}
	d.preview.area, d.preview.asked = area, true
}

func (d *Desk) stopPreview() {
	p := &d.preview
	if p.game != nil {
		p.game.close()
	}
	if loading := p.loading; loading != nil {
		go func() {
			if session := <-loading; session != nil {
				session.Close()
			}
		}()
	}
	p.game, p.id, p.loading = nil, "", nil
}

func (d *Desk) tickPreview() {
	p := &d.preview
	if !p.asked {
		d.stopPreview()
		return
	}
	p.asked = false
	if p.waiting--; p.waiting == 0 {
		d.startPreview(d.Card(p.id))
	}
	select {
	case session := <-p.loading:
		if p.loading = nil; session != nil {
			p.game = &Game{Session: session, desk: d, stop: func() {}}
		}
	default:
	}
	if p.game == nil {
		return
	}
	if p.game.Step(input.Frame{}); p.game.Failure != nil || p.game.Now.Sim.Outcome != "" {
		p.game.close()
		p.game, p.waiting = nil, 2*previewDelay
	}
}

func (d *Desk) startPreview(card *Card) {
	if card.Program == nil || card.Program.Sources.Game.Files.Get("bot.lua") == nil {
		return
	}
	o := session.Options{Choices: d.Settings.Choices(card.ID), Seed: uint64(d.shell.Steps()), Bot: true, Effects: &fx.Effects{}}
	// A project of its own, since the card's is scanned and watched when the game is played.
	project, err := d.Engine.Find(card.ID, d.Mods)
	if err != nil {
		return
	}
	loading := make(chan *session.Session, 1)
	d.preview.loading = loading
	go func() { loading <- loadPreview(project, o) }()
}

// loadPreview does the slow work: the scripts, the first tick and the first frame's images.
func loadPreview(project *session.Project, o session.Options) *session.Session {
	session, err := project.Start(o)
	if err != nil {
		return nil // a game that cannot start says why when it is played
	}
	session.Step(input.Frame{})
	var list drawlist.List
	session.Scene(1).Finish(&list, sim.Picture{Scale: 1, Effects: o.Effects})
	for _, batch := range list.Batches {
		if batch.Image != nil {
			batch.Image.Pixels() // the renderer reports one that is broken
		}
	}
	return session
}

func (d *Desk) drawPreview(list *drawlist.List, between float64, canvas Canvas) {
	if p := &d.preview; p.game != nil {
		screen := d.fit(ScreenSize)
		scale := screen.W / ScreenSize.X
		area := geom.Rect{X: screen.X + p.area.X*scale, Y: screen.Y + p.area.Y*scale, W: p.area.W * scale, H: p.area.H * scale}
		d.drawGame(p.game, list, between, fitInto(area, p.game.Now.Sim.Size()), nil, canvas)
	}
}
