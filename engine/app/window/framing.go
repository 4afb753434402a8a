package window

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// framing fits the window to a pixel-perfect game that would have a thick black frame, until the player resizes it.
type framing struct {
	usual, asked image.Point
}

// followGame resizes the window when the game in it has changed.
func (w *window) followGame() {
	wanted := w.sizeForGame()
	if wanted == w.framing.asked {
		return
	}
	if image.Pt(ebiten.WindowSize()) == w.framing.asked && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() {
		ebiten.SetWindowSize(wanted.X, wanted.Y)
	}
	w.framing.asked = wanted
}

func (w *window) sizeForGame() image.Point {
	g := w.shell.Game
	if g == nil || !g.Now.Game.PixelPerfect || w.Touch || runtime.GOOS == "js" {
		return w.framing.usual
	}
	room, density := w.framing.usual, 1.0
	if monitor := ebiten.Monitor(); monitor != nil && w.Shot == "" { // a shot has the same size on every monitor
		width, height := monitor.Size()
		room, density = image.Pt(width, height*usablePercent/100), monitor.DeviceScaleFactor()
	}
	return snugSize(w.framing.usual, room, image.Pt(g.Now.Game.Width, g.Now.Game.Height), density)
}
