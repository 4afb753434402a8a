package audio

import (
	"math"
	"slices"
)

const (
	// aheadSeconds of a streamed file are decoded at a time, when less than that is left.
	aheadSeconds = 0.5
	// recentBytes bounds the streamed files that stay in memory after they have played, in case the one on disk breaks.
	recentBytes = 64 << 20
)

// start adds a voice, and opens its file in the background.
func (m *Mixer) start(v *voice) {
	m.voices = append(m.voices, v)
	timing := v
	if v.leader != nil {
		timing = v.leader
	}
	timingFile, region, looped, start := timing.file, timing.Region, v.Loop, v.Start
	m.background.Go(func() {
		c, err := open(v.file)
		if err != nil {
			m.warn(err)
			c = silence()
		}
		f, played := &feed{clip: c}, c.frameAt(start)
		if track, err := open(timingFile); looped && err == nil {
			loop, scale := track.span(region), float64(c.rate)/float64(track.rate)
			f.loop.start = int(math.Round(float64(loop.start) * scale))
			f.loop.end = max(f.loop.start+1, int(math.Round(float64(loop.end)*scale)))
		}
		f.at = f.loop.wrap(played)
		frames := m.decode(f, nil, c.rate/10)
		m.lock.Lock()
		defer m.lock.Unlock()
		v.feed, v.frames, v.drained = f, frames, f.ended
		v.first, v.position = played, float64(played)
		m.remember(c)
	})
}

// silence plays in place of a file that cannot be read.
func silence() *clip {
	return &clip{header: header{rate: 48000}, frames: []frame{}}
}

func (m *Mixer) decode(f *feed, frames []frame, count int) []frame {
	frames, err := f.append(frames, count)
	if err != nil {
		m.warn(err)
	}
	return frames
}

// remember keeps a streamed clip alive, and lets the oldest go.
func (m *Mixer) remember(c *clip) {
	if c.held == 0 {
		return
	}
	m.recent = slices.Insert(slices.DeleteFunc(m.recent, func(old *clip) bool { return old == c }), 0, c)
	var total int64
	m.recent = slices.DeleteFunc(m.recent, func(old *clip) bool {
		total += old.held
		return total > recentBytes
	})
}

// supply drops a voice's played frames, and sees that it has more. Only a short sound's are fetched at once, since that is a copy.
func (m *Mixer) supply(v *voice) {
	if v.drained || v.filling {
		return
	}
	f, step := v.feed, v.step(m.rate)
	played := max(0, int(v.position)-v.first)
	wanted := int(step*blockFrames) + 2
	if f.streamed() {
		wanted += int(step * aheadSeconds * float64(m.rate))
	}
	if len(v.frames)-played >= wanted {
		return
	}
	dropped := min(played, len(v.frames))
	v.frames, v.first = slices.Delete(v.frames, 0, dropped), v.first+dropped
	count := wanted + min(played-dropped, 10*f.rate)
	if !f.streamed() {
		v.frames = m.decode(f, v.frames, count)
		v.drained = f.ended
		return
	}
	v.filling = true
	m.background.Go(func() {
		frames := m.decode(f, nil, count)
		m.lock.Lock()
		defer m.lock.Unlock()
		v.frames, v.drained, v.filling = append(v.frames, frames...), f.ended, false
	})
}

// Settle waits for the decoding that is under way. A caller that reads faster than a sound device needs it between reads.
func (m *Mixer) Settle() { m.background.Wait() }
