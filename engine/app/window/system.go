package window

// The system has a say in the window too. These keep the engine from fighting it.

// fullscreen follows the setting, and makes the setting follow macOS's green button and a browser's Esc.
type fullscreen struct{ asked, was bool }

// follow is called in each frame. It says whether to ask the system for the setting, or to adopt what the system has done.
func (f *fullscreen) follow(setting, is bool) (ask, adopt bool) {
	ask = setting != f.asked
	adopt = !ask && is != f.was && is != setting
	f.asked, f.was = setting != adopt, is
	return ask, adopt
}

// capture notices a browser freeing the pointer at Esc, which it keeps from the page.
type capture struct{ frames int }

// refusedWithin is how many frames a pointer seems held for when a browser refuses to hold it.
const refusedWithin = 20

// takenBack is called in each frame, and reports whether a pointer that was well held has just been freed by another hand.
func (c *capture) takenBack(wanted, is bool) bool {
	held := c.frames
	if c.frames++; !is {
		c.frames = 0
	}
	return wanted && !is && held > refusedWithin
}

// fitted shrinks a window that would leave no room on its monitor for a title bar and a task bar.
// A common laptop, 1920 by 1080 at 150%, has just 1280 by 720 points.
func fitted(width, height, across, down int) (int, int) {
	scale := min(1, float64(across)/float64(width), 0.85*float64(down)/float64(height))
	if !(scale > 0) {
		return width, height
	}
	return max(1, int(float64(width)*scale)), max(1, int(float64(height)*scale))
}
