package workbench

import (
	"fmt"
	"path/filepath"

	"perigee/engine/session/inspect"
	"perigee/engine/sim/ui"
)

// loopRows says whether each use of world.each is compiled.
func (b *bench) loopRows() {
	const fit = 2
	loops := inspect.Loops(b.game.Now)
	b.scrolled(len(loops), fit, func(i int) {
		b.code(ui.Box{}, fmt.Sprintf("world.each at %s:%d %s", filepath.Base(loops[i].File), loops[i].Line, loops[i].Text), 0)
	})
}
