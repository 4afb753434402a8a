package render

import "testing"

type texture struct{ freed bool }

func (t *texture) Deallocate() { t.freed = true }

func drawVersion(c *cache, file string, version int) *texture {
	return keepVersion(c, [2]any{file, version}, origin{"sprite", file}, func() *texture { return &texture{} })
}

func TestAReplacedVersionIsFreedInTheFirstFrameThatDoesNotDrawIt(t *testing.T) {
	c := newCache()
	old, other := drawVersion(c, "a.png", 1), drawVersion(c, "b.png", 1)
	c.endFrame()
	drawVersion(c, "a.png", 1)
	edited := drawVersion(c, "a.png", 2)
	c.endFrame()
	if old.freed {
		t.Error("a version that is still drawn was freed")
	}
	drawVersion(c, "a.png", 2)
	c.endFrame()
	if !old.freed || edited.freed || other.freed {
		t.Errorf("freed: old %v, edited %v, other %v", old.freed, edited.freed, other.freed)
	}
}

func TestWhatIsNotDrawnForLongIsFreed(t *testing.T) {
	c := newCache()
	idle, busy := drawVersion(c, "a.png", 1), drawVersion(c, "b.png", 1)
	for range 2 * framesKept {
		drawVersion(c, "b.png", 1)
		c.endFrame()
	}
	if !idle.freed || busy.freed || len(c.entries) != 1 || len(c.versions) != 1 {
		t.Errorf("freed: idle %v, busy %v; %d entries are left", idle.freed, busy.freed, len(c.entries))
	}
}
