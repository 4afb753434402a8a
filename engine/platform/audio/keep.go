package audio

import (
	"cmp"
	"slices"

	"perigee/engine/base/vfs"
	"perigee/engine/sim/sound"
)

const (
	musicFadeSeconds = 0.5
	// swapSeconds is the fade of a loop that comes or goes with no cue: by a load, a rewind, an edit or its distance.
	swapSeconds = 0.1
	// moveSeconds smooths the steps of a place that moves once in each tick.
	moveSeconds = 0.03
)

// Keep makes what is playing match a scene: its buses, loops and music, and the places of its sounds.
// Call it after each tick's cues. loudness scales the loops and the music.
func (m *Mixer) Keep(scene sound.Scene, loudness float64) {
	m.lock.Lock()
	defer m.lock.Unlock()
	m.loudness.aim(loudness, musicFadeSeconds*0.7)
	m.keepBuses(scene)
	m.keepLoops(scene)
	m.keepMusic(scene)
	for _, v := range m.voices {
		if v.Place.Kind != sound.Everywhere {
			scene.Follow(&v.Place)
			gain, side := scene.Hear(v.Place)
			v.gain.aim(gain, moveSeconds)
			v.side.aim(side, moveSeconds)
		}
	}
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.done })
}

// keepLoops gives voices to the loudest loops. They may take three quarters of the voices.
func (m *Mixer) keepLoops(scene sound.Scene) {
	m.heard = slices.DeleteFunc(scene.AppendHeard(m.heard[:0]), func(h sound.Heard) bool { return h.Gain == 0 })
	if most := max(1, m.mostVoices*3/4); len(m.heard) > most {
		slices.SortStableFunc(m.heard, func(a, b sound.Heard) int { return cmp.Compare(m.claim(b), m.claim(a)) })
		m.heard = m.heard[:most]
	}
	for id := range m.loops {
		if !slices.ContainsFunc(m.heard, func(h sound.Heard) bool { return h.ID == id }) {
			m.endLoop(id, swapSeconds)
		}
	}
	for _, h := range m.heard {
		m.keepLoop(h, scene.Library.File(h.Key))
	}
	clear(m.loopFades)
}

// claim ranks a loop. One that is playing has an edge, so that two of nearly one loudness do not take turns.
func (m *Mixer) claim(h sound.Heard) float64 {
	if v := m.loops[h.ID]; v != nil {
		return 1.2 * h.Gain * max(h.Volume, v.volume.now)
	}
	return h.Gain * h.Volume
}

func (m *Mixer) keepLoop(h sound.Heard, f *vfs.File) {
	s, old := *h.Sound, m.loops[h.ID]
	if old != nil && old.file == f && old.Region == s.Region {
		old.Bus, old.Place = s.Bus, s.Place
		old.setTone(s.Tone, swapSeconds)
		return
	}
	if old != nil && old.Key == s.Key {
		s.Start = old.seconds() // its file was edited
	}
	m.endLoop(s.ID, swapSeconds)
	if f == nil {
		return
	}
	fade, isNew := m.loopFades[s.ID]
	if !isNew {
		fade = swapSeconds
	}
	s.Fade = fade
	v := newVoice(s, f)
	v.gain, v.side = steady(h.Gain), steady(h.Side)
	m.loops[s.ID] = v
	m.makeRoom(v)
	m.start(v)
}

func (m *Mixer) endLoop(id uint64, seconds float64) {
	if v := m.loops[id]; v != nil {
		v.stop(seconds)
		v.ID = 0
		delete(m.loops, id)
	}
}

// track is the music that is playing.
type track struct {
	voices []*voice // the track itself, and then its layers
	pitch  float64  // of them all, so that they stay in step
	fade   float64  // the seconds that the next change takes
}

// waits reports whether the track has yet to begin, because one of its files is still being opened.
func (t *track) waits() bool {
	return len(t.voices) > 0 && t.voices[0].age == 0 && slices.ContainsFunc(t.voices, func(v *voice) bool { return v.feed == nil })
}

func (m *Mixer) keepMusic(scene sound.Scene) {
	t, music, f := &m.track, scene.Music, scene.Library.File(scene.Music.Key)
	start, pitch := 0.0, cmp.Or(music.Pitch, 1)
	if len(t.voices) > 0 && (t.voices[0].file != f || t.pitch != pitch || t.voices[0].Region != music.Region) {
		if old := t.voices[0]; old.Key == music.Key && f != nil && old.file.Shown == f.Shown {
			start = old.seconds()
		}
		for _, v := range t.voices {
			v.stop(t.fade)
		}
		t.voices = nil
	}
	t.pitch = pitch
	if f != nil {
		if t.voices == nil {
			m.addToTrack(sound.Sound{Key: music.Key, Region: music.Region, Start: start}, f, music.Volume)
		}
		t.voices[0].volume.aim(music.Volume, t.fade)
		m.keepLayers(scene)
	}
	t.fade = musicFadeSeconds
}

func (m *Mixer) keepLayers(scene sound.Scene) {
	t, music := &m.track, scene.Music
	leader := t.voices[0]
	t.voices = slices.DeleteFunc(t.voices, func(v *voice) bool {
		wanted := v == leader || slices.ContainsFunc(music.Layers, func(l sound.Layer) bool { return scene.Library.File(l.Key) == v.file })
		if !wanted {
			v.stop(t.fade)
		}
		return !wanted
	})
	for _, layer := range music.Layers {
		f, volume := scene.Library.File(layer.Key), layer.Volume*music.Volume
		if at := slices.IndexFunc(t.voices[1:], func(v *voice) bool { return v.file == f }); at >= 0 {
			t.voices[1+at].volume.aim(volume, t.fade)
		} else if f != nil {
			start := leader.Start
			if leader.feed != nil {
				start = leader.position / float64(leader.feed.rate)
			}
			m.addToTrack(sound.Sound{Key: layer.Key, Start: start}, f, volume)
		}
	}
}

func (m *Mixer) addToTrack(s sound.Sound, f *vfs.File, volume float64) {
	t := &m.track
	s.Tone, s.Loop, s.Bus, s.Fade = sound.Tone{Volume: volume, Pitch: t.pitch}, true, sound.MusicBus, t.fade
	v := newVoice(s, f)
	v.music = true
	if len(t.voices) > 0 {
		v.leader = t.voices[0]
	}
	t.voices = append(t.voices, v)
	m.makeRoom(v)
	m.start(v)
}
