package audio

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"github.com/ebitengine/oto/v3"

	"perigee/engine/base/vfs"
)

const (
	fadeSeconds = 0.5
	// The same sound started again within this many seconds would only be louder.
	echoSeconds = 0.03
)

type voice struct {
	file           *vfs.File
	clip           *Clip // nil until decoded
	position, step float64
	volume, goal   float64 // music fades from volume to goal
	music          bool
}

// Mixer plays sounds and one track of music. It is an io.Reader of stereo float samples.
type Mixer struct {
	rate, mostVoices int
	warn             func(error)

	lock                     sync.Mutex
	voices                   []*voice
	track                    *voice
	soundVolume, musicVolume float64
	player                   *oto.Player // kept here, since it stops playing when it is garbage collected
}

// NewMixer returns a mixer that is not yet connected to a sound device. warn may be called from any goroutine.
func NewMixer(rate, mostVoices int, warn func(error)) *Mixer {
	return &Mixer{rate: rate, mostVoices: mostVoices, warn: warn, soundVolume: 1, musicVolume: 1}
}

// SetVolumes sets the loudness of sounds and of music, from 0 to 1.
func (m *Mixer) SetVolumes(sound, music float64) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.soundVolume, m.musicVolume = sound, music
}

// Play starts a sound.
func (m *Mixer) Play(f *vfs.File, volume, pitch float64) {
	m.lock.Lock()
	defer m.lock.Unlock()
	justStarted := func(v *voice) bool {
		return v.file == f && !v.music && (v.clip == nil || v.position < echoSeconds*float64(v.clip.Rate))
	}
	if slices.ContainsFunc(m.voices, justStarted) {
		return
	}
	m.start(&voice{file: f, step: pitch, volume: volume, goal: volume})
}

// Music fades to a track, or to silence when it is nil.
func (m *Mixer) Music(f *vfs.File, volume float64) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.track != nil && m.track.file != f {
		m.track.goal, m.track = 0, nil
		// A track that is silent has no fade to finish. With no sound device, nothing else would remove it.
		m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.music && v.volume == 0 })
	}
	if m.track == nil && f != nil {
		m.track = &voice{file: f, step: 1, music: true}
		m.start(m.track)
	}
	if m.track != nil {
		m.track.goal = volume
	}
}

func (m *Mixer) start(v *voice) {
	oldest := slices.IndexFunc(m.voices, func(v *voice) bool { return v != m.track })
	if len(m.voices) >= m.mostVoices && oldest >= 0 {
		m.voices = slices.Delete(m.voices, oldest, oldest+1)
	}
	m.voices = append(m.voices, v)
	go func() { // a long track takes seconds to decode
		clip, err := Decode(v.file)
		if err != nil {
			m.warn(err)
			clip = &Clip{Rate: m.rate, Samples: make([][2]int16, 1)}
		}
		m.lock.Lock()
		defer m.lock.Unlock()
		v.clip = clip
	}()
}

// dropSounds forgets the sounds that were asked for before the device was ready, which would otherwise all start at once.
func (m *Mixer) dropSounds() {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v != m.track })
}

// Read mixes the next stretch of sound.
func (m *Mixer) Read(out []byte) (int, error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	mix := make([][2]float64, len(out)/8)
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.clip != nil && !m.add(v, mix) })
	for i, frame := range mix {
		for channel, level := range frame {
			// tanh leaves quiet sound as it is, and rounds off what would clip.
			binary.LittleEndian.PutUint32(out[i*8+channel*4:], math.Float32bits(float32(math.Tanh(level))))
		}
	}
	return len(mix) * 8, nil
}

// add mixes a voice in, and reports whether it has more to play.
func (m *Mixer) add(v *voice, mix [][2]float64) bool {
	samples, loudness := v.clip.Samples, m.soundVolume
	if v.music {
		loudness = m.musicVolume
	}
	step := v.step * float64(v.clip.Rate) / float64(m.rate)
	fade := 1 / (fadeSeconds * float64(m.rate))
	for i := range mix {
		if v.position >= float64(len(samples)) {
			if !v.music {
				return false
			}
			v.position = math.Mod(v.position, float64(len(samples)))
		}
		at, fraction := math.Modf(v.position)
		here, next := samples[int(at)], samples[(int(at)+1)%len(samples)]
		v.volume += max(-fade, min(fade, v.goal-v.volume))
		for channel := range mix[i] {
			level := float64(here[channel])*(1-fraction) + float64(next[channel])*fraction
			mix[i][channel] += level / math.MaxInt16 * v.volume * loudness
		}
		v.position += step
	}
	return v.volume > 0 || v == m.track
}
