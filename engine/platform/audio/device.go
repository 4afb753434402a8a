package audio

import (
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"

	"perigee/engine/base/fault"
)

// Connect plays the mix on the sound device, or warns once that there is none. In a browser it waits for the first click or key.
// It opens the device itself, because Ebitengine's own audio ends the game when that fails.
func (m *Mixer) Connect(warn func(error)) {
	options := oto.NewContextOptions{SampleRate: m.rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: 30 * time.Millisecond, ApplicationName: "Perigee"}
	ahead := m.rate / 25 // in samples; less than the device takes at once would leave gaps
	if runtime.GOOS == "js" {
		// A page that is not served over HTTPS refuses a buffer that is no power of two. The default is 2,048 samples.
		options.BufferSize, ahead = 0, 4096
	}
	context, ready, err := oto.NewContext(&options)
	if err == nil {
		<-ready
		err = context.Err()
	}
	if err != nil {
		line, _, _ := strings.Cut(err.Error(), "\n")
		warn(fmt.Errorf("no sound device, so playing silently (%s)", fault.Shorten(line, 100)))
		return
	}
	m.dropSounds()
	m.player = context.NewPlayer(m)
	m.player.SetBufferSize(ahead * 8)
	m.player.Play()
}
