package workbench

import (
	"fmt"
	"path/filepath"

	"perigee/engine/session/inspect"
	"perigee/engine/sim/ui"
)

// loopsPage says whether each use of world.each is compiled. It reports whether it is shown, in place of the times.
func (b *bench) loopsPage() bool {
	const fit = 6
	loops := inspect.Loops(b.game.Now)
	if len(loops) == 0 {
		return false
	}
	b.row(func() {
		times, each := b.tab("Times", !b.showsLoops), b.tab("world.each", b.showsLoops)
		b.showsLoops = each || b.showsLoops && !times
	})
	if b.showsLoops {
		b.scrolled(len(loops), fit, func(i int) {
			b.code(ui.Box{}, fmt.Sprintf("%s:%d %s", filepath.Base(loops[i].File), loops[i].Line, loops[i].Text), 0)
		})
	}
	return b.showsLoops
}
