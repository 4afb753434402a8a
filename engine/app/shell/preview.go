package shell

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// previewDelay is how many ticks a game must stay chosen before it is loaded, so that browsing the list loads nothing.
const previewDelay = 12

// Preview is a game that its bot plays inside the launcher.
type Preview struct {
	library     *Library
	preferences *Preferences
	notices     *Notices

	game    *Game
	id      string
	area    geom.Rect // on the launcher's screen
	asked   bool      // Show was called in this tick
	waiting int       // ticks until the game is loaded
	// loading gives the session, or nil if it failed. It loads in the background: a long frame would lose the order of key presses.
	loading chan *session.Session
}

// Show asks for a game's bot to play in an area of the launcher. It must be called again in each tick.
func (p *Preview) Show(id string, area geom.Rect) {
	if p.id != id {
		p.stop()
		p.id, p.waiting = id, previewDelay
	}
	p.area, p.asked = area, true
}

func (p *Preview) stop() {
	if p.game != nil {
		p.game.close()
	}
	if loading := p.loading; loading != nil {
		go func() {
			if s := <-loading; s != nil {
				s.Close()
			}
		}()
	}
	p.game, p.id, p.loading = nil, "", nil
}

// tick plays one tick. A game that starts in it gets the seed.
func (p *Preview) tick(seed uint64) {
	if !p.asked {
		p.stop()
		return
	}
	p.asked = false
	p.waiting--
	if p.waiting == 0 {
		p.start(p.library.Card(p.id), seed)
	}
	select {
	case s := <-p.loading:
		p.loading = nil
		if s != nil {
			p.game = &Game{Session: s, Notices: p.notices, preferences: p.preferences}
		}
	default:
	}
	if p.game == nil {
		return
	}
	p.game.Step(input.Frame{})
	if p.game.Failure != nil || p.game.Now.Sim.Outcome != "" {
		p.game.close()
		p.game, p.waiting = nil, 2*previewDelay
	}
}

func (p *Preview) start(card *Card, seed uint64) {
	if card.Program == nil || card.Program.Sources.Game.Files.Get("bot.lua") == nil {
		return
	}
	o := session.Options{Choices: p.preferences.Settings.Choices(card.ID), Seed: seed, Bot: true, Effects: &fx.Effects{}}
	// It needs a project of its own, since the card's is scanned and watched when the game is played.
	project, err := p.library.find(card.ID)
	if err != nil {
		return
	}
	loading := make(chan *session.Session, 1)
	p.loading = loading
	go func() { loading <- loadPreview(project, o) }()
}

// loadPreview does the slow work: the scripts, the first tick and the first frame's images.
func loadPreview(project *session.Project, o session.Options) *session.Session {
	s, err := project.Start(o)
	if err != nil {
		return nil // a game that cannot start says why when it is played
	}
	s.Step(input.Frame{})
	var list drawlist.List
	s.Scene(1).Finish(&list, sim.Picture{Scale: 1, Effects: o.Effects})
	for _, batch := range list.Batches {
		if batch.Image != nil {
			batch.Image.Pixels() // the renderer reports one that is broken
		}
	}
	return s
}

// draw paints the preview. screen is the launcher's area in the window.
func (p *Preview) draw(painter painter, screen geom.Rect) {
	g := p.game
	if g == nil {
		return
	}
	scale := screen.W / ScreenSize.X
	area := geom.Rect{X: screen.X + p.area.X*scale, Y: screen.Y + p.area.Y*scale, W: p.area.W * scale, H: p.area.H * scale}
	painter.paint(g, g.Locale(), fitInto(area, g.Now.Sim.Size()), g.Now.Game.Background, nil)
}
