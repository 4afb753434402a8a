package audio

import (
	"math"
	"slices"
	"sync"

	"github.com/ebitengine/oto/v3"

	"perigee/engine/base/vfs"
	"perigee/engine/sim/sound"
)

const (
	// blockFrames is how many frames are mixed with one setting of pitch and cutoff.
	blockFrames = 128
	// frameBytes is the size of one frame of output.
	frameBytes = 8
	// The same sound started again within this many seconds would only be louder.
	echoSeconds = 0.03
	// ownBus is for the engine's own sounds, which a game's buses must not muffle.
	ownBus = "(engine)"
)

// Mixer plays sounds, loops and music. It is an io.Reader of stereo float samples.
type Mixer struct {
	rate, mostVoices int
	warn             func(error)
	background       sync.WaitGroup

	lock                     sync.Mutex
	voices                   []*voice
	loops                    map[uint64]*voice
	loopFades                map[uint64]float64 // for the loops that this tick started
	heard                    []sound.Heard
	track                    track
	buses                    map[string]*bus
	busOrder                 []*bus
	soundVolume, musicVolume float64
	loudness                 ramp // of loops and music
	recent                   []*clip
	player                   *oto.Player // kept here, since it stops playing when it is garbage collected
}

// NewMixer returns a mixer that is not yet connected to a sound device. warn may be called from any goroutine.
func NewMixer(rate, mostVoices int, warn func(error)) *Mixer {
	return &Mixer{
		rate: rate, mostVoices: mostVoices, warn: warn, soundVolume: 1, musicVolume: 1, loudness: steady(1), track: track{fade: musicFadeSeconds},
		loops: map[uint64]*voice{}, loopFades: map[uint64]float64{}, buses: map[string]*bus{},
	}
}

// SetVolumes sets the loudness of sounds and of music, from 0 to 1.
func (m *Mixer) SetVolumes(sound, music float64) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.soundVolume, m.musicVolume = sound, music
}

// Play plays one of the engine's own sounds once, past the game's buses.
func (m *Mixer) Play(f *vfs.File, tone sound.Tone) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.playOnce(newVoice(sound.Sound{Tone: tone, Bus: ownBus}, f))
}

// Hear acts on one of a tick's cues, if it is about sound.
func (m *Mixer) Hear(scene sound.Scene, cue any) {
	m.lock.Lock()
	defer m.lock.Unlock()
	switch cue := cue.(type) {
	case sound.Sound:
		m.begin(scene, cue)
	case sound.Change:
		m.change(cue)
	case sound.MusicFade:
		m.track.fade = float64(cue)
	case sound.BusFade:
		if b := m.buses[cue.Bus]; b != nil {
			b.fade = cue.Seconds
		}
	}
}

func (m *Mixer) begin(scene sound.Scene, s sound.Sound) {
	for _, v := range m.voices {
		if v.ID == s.ID && !v.Loop { // after a load or a rewind, ids come again
			v.ID = 0
		}
	}
	if s.Loop {
		m.loopFades[s.ID] = s.Fade
		m.endLoop(s.ID, 0)
		return
	}
	v := newVoice(s, scene.Library.File(s.Key))
	gain, side := scene.Hear(s.Place)
	v.gain, v.side = steady(gain), steady(side)
	if gain > 0 || s.Place.Entity != 0 {
		m.playOnce(v)
	}
}

func (m *Mixer) playOnce(v *voice) {
	echoes := func(old *voice) bool {
		alike := old.Bus == v.Bus && old.gain.goal >= v.gain.goal && math.Abs(old.Pan+old.side.goal-v.Pan-v.side.goal) < 0.5
		return old.file == v.file && !old.Loop && !old.stopping() && old.age < echoSeconds && alike
	}
	if v.file == nil || slices.ContainsFunc(m.voices, echoes) || !m.makeRoom(v) {
		return
	}
	m.start(v)
}

// makeRoom frees a voice if all are in use: one that is out of earshot, or else the oldest that is not a loop.
func (m *Mixer) makeRoom(wanted *voice) bool {
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.done })
	if len(m.voices)-len(m.track.voices) < m.mostVoices {
		return true
	} else if wanted.gain.goal == 0 {
		return false
	}
	at := slices.IndexFunc(m.voices, func(v *voice) bool { return !v.Loop && v.gain.goal == 0 })
	if at < 0 {
		at = slices.IndexFunc(m.voices, func(v *voice) bool { return !v.Loop || v.stopping() })
	}
	if at >= 0 {
		m.voices = slices.Delete(m.voices, at, at+1)
	}
	return true
}

func (m *Mixer) change(c sound.Change) {
	if c.Stop {
		m.endLoop(c.ID, c.Fade)
	}
	for _, v := range m.voices {
		if v.ID == c.ID {
			v.setTone(c.Applied(v.Tone), c.Fade)
			if c.Stop {
				v.stop(c.Fade)
			}
		}
	}
}

// dropSounds forgets the sounds that were asked for before the device was ready, which would otherwise all start at once.
func (m *Mixer) dropSounds() {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return !v.Loop })
}

// Read mixes the next stretch of sound.
func (m *Mixer) Read(out []byte) (int, error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	out = out[:len(out)/frameBytes*frameBytes]
	for data := range slices.Chunk(out, blockFrames*frameBytes) {
		var block [blockFrames]stereo
		m.mix(block[:len(data)/frameBytes])
		for i := range len(data) / 4 {
			// tanh leaves quiet sound as it is, and rounds off what would clip.
			little.PutUint32(data[4*i:], math.Float32bits(float32(math.Tanh(float64(block[i/2][i%2])))))
		}
	}
	return len(out), nil
}

func (m *Mixer) mix(out []stereo) {
	before := m.loudness.now
	m.loudness.advance(float64(len(out)) / float64(m.rate))
	trackWaits := m.track.waits()
	for _, v := range m.voices {
		if v.feed != nil && v.leader != nil && v.leader.feed != nil && !v.leader.done && !v.stopping() {
			v.position = v.leader.position * float64(v.feed.rate) / float64(v.leader.feed.rate)
		}
	}
	for _, v := range m.voices {
		if v.feed == nil || v.done || v.music && v.age == 0 && trackWaits {
			continue
		}
		m.supply(v)
		b := m.buses[v.Bus]
		if b == nil && v.Bus != ownBus {
			b = m.buses[sound.SoundBus]
		}
		switch {
		case b == nil:
			v.mix(out, m.rate, m.soundVolume, m.soundVolume)
		case v.Loop:
			v.mix(b.block[:len(out)], m.rate, before, m.loudness.now)
		default:
			v.mix(b.block[:len(out)], m.rate, 1, 1)
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.done })
	m.mixBuses(out)
}
