package window

import (
	"image"
	"math"
)

// The system can change the window too. These types notice that, so that the engine does not change it back.

// fullscreen keeps the window and the setting equal. macOS's green button and a browser's Esc change the window by themselves.
type fullscreen struct{ asked, was bool }

// follow is called in each frame. It says whether to ask the system for the setting, or to adopt what the system has done.
func (f *fullscreen) follow(setting, is bool) (ask, adopt bool) {
	ask = setting != f.asked
	adopt = !ask && is != f.was && is != setting
	f.asked, f.was = setting, is
	if adopt {
		f.asked = is
	}
	return ask, adopt
}

// capture notices when a browser releases the captured pointer. That means Esc was pressed, which the browser does not tell the page.
type capture struct{ frames int }

// refusedWithin is how many frames the pointer can seem to be captured before a browser refuses to capture it.
const refusedWithin = 20

// takenBack is called in each frame, and reports whether the system has just released a pointer that was really captured.
func (c *capture) takenBack(wanted, is bool) bool {
	held := c.frames
	if is {
		c.frames++
	} else {
		c.frames = 0
	}
	return wanted && !is && held > refusedWithin
}

// usablePercent of a monitor's height leaves room for a title bar and a task bar.
const usablePercent = 85

// fitted shrinks a window that is too large for its monitor.
// A common laptop, 1920 by 1080 at 150%, has just 1280 by 720 points.
func fitted(width, height, monitorWidth, monitorHeight int) (int, int) {
	scale := min(1, float64(monitorWidth)/float64(width), usablePercent/100.0*float64(monitorHeight)/float64(height))
	if !(scale > 0) {
		return width, height
	}
	return max(1, int(float64(width)*scale)), max(1, int(float64(height)*scale))
}

// snugSize returns a size near the usual one that a whole multiple of a game fills, and a larger one if there is room.
// Sizes are in points, but the game's is in device pixels. A thin frame is left as it is.
func snugSize(usual, room, game image.Point, density float64) image.Point {
	const leastFilled = 0.9
	exact := density * min(float64(usual.X)/float64(game.X), float64(usual.Y)/float64(game.Y))
	if exact < 1 || math.Floor(exact)/exact >= leastFilled {
		return usual
	}
	at := func(scale float64) image.Point {
		return image.Pt(int(math.Ceil(float64(game.X)*scale/density)), int(math.Ceil(float64(game.Y)*scale/density)))
	}
	if larger := at(math.Ceil(exact)); larger.X <= room.X && larger.Y <= room.Y {
		return larger
	}
	return at(math.Floor(exact))
}
