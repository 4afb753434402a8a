package workbench

import (
	"fmt"
	"path/filepath"

	"perigee/engine/app/shell"
	"perigee/engine/content/text"
	"perigee/engine/session/debugger"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/ui"
)

// stopSign makes the game wait for a debugger, and says so.
type stopSign struct {
	debugger *debugger.Debugger
	screen   *shell.Screen
}

// StopSign returns the tool that a window needs while an editor debugs its game.
func StopSign(d *debugger.Debugger) shell.Tool { return &stopSign{d, shell.NewScreen()} }

func (s *stopSign) Paint(*shell.Game, *sim.Scene) {}

func (s *stopSign) Screen() *shell.Screen {
	if s.debugger.Stop == nil {
		return nil
	}
	return s.screen
}

func (s *stopSign) Tick(_ *shell.Game, in *shell.Input) (gameWaits bool) {
	if stop, u := s.debugger.Stop, s.screen; stop != nil {
		message := fmt.Sprintf("Stopped in tick %d", stop.Tick)
		if len(stop.Stack) > 0 {
			message += fmt.Sprintf(", at %s:%d", filepath.Base(stop.Stack[0].Chunk.Name), stop.Stack[0].Line)
		}
		u.Run(in, func() {
			u.Panel(ui.Box{Anchor: ui.Top, Padding: 6, NoFocus: true}, u.Theme.Panel.Fade(0.85), u.Theme.Accent, func() {
				u.Label(ui.Box{}, ui.Label{Text: message, Size: textSize, Font: text.Bold, Color: u.Theme.Accent})
			})
		})
	}
	return !s.debugger.Live()
}
