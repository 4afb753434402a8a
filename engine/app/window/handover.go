package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/drawlist"
	"perigee/engine/platform/render"
)

const handOvers = 40

type handOver struct {
	list     *drawlist.List
	renderer *render.Renderer
	times    []time.Duration
}

// TimeHandOver opens a window, and times giving a list to Ebitengine in each of some frames. The GPU's own work is not included.
func TimeHandOver(list *drawlist.List) ([]time.Duration, error) {
	h := &handOver{list: list, renderer: render.New(func(error) {})}
	h.renderer.Pages = list.Pages
	ebiten.SetWindowTitle("perigee bench")
	if err := ebiten.RunGame(h); err != nil {
		return nil, err
	}
	return h.times[handOvers/4:], nil // the first frames grow Ebitengine's buffers
}

func (h *handOver) Update() error {
	if len(h.times) >= handOvers {
		return ebiten.Termination
	}
	return nil
}

func (h *handOver) Draw(screen *ebiten.Image) {
	began := time.Now()
	h.renderer.Draw(screen, h.list)
	h.times = append(h.times, time.Since(began))
	h.renderer.EndFrame()
}

func (h *handOver) Layout(int, int) (int, int) { return int(h.list.Size.X), int(h.list.Size.Y) }
