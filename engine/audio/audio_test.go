package audio

import (
	"encoding/binary"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"perigee/engine/vfs"
)

// Each testdata/tone.* is a quarter of a second of 440 Hz at half strength.
func tone(t *testing.T, ending string) (*vfs.File, []byte) {
	data, err := os.ReadFile("testdata/tone." + ending)
	if err != nil {
		t.Fatal(err)
	}
	return vfs.NewFile("tone."+ending, data), data
}

// listen waits until the mixer's voices are decoded, and measures some seconds of its output.
func listen(m *Mixer, seconds float64) (hertz, peak float64) {
	for decoded := false; !decoded; time.Sleep(time.Millisecond) {
		m.lock.Lock()
		decoded = true
		for _, v := range m.voices {
			decoded = decoded && v.clip != nil
		}
		m.lock.Unlock()
	}
	out := make([]byte, 8*int(seconds*float64(m.rate)))
	m.Read(out)
	high := false
	for i := 0; i < len(out); i += 8 {
		level := float64(math.Float32frombits(binary.LittleEndian.Uint32(out[i:])))
		if peak = max(peak, level); level > 0.1 && !high {
			hertz += 1 / seconds
		}
		high = level > 0.1 || high && level > -0.1
	}
	return hertz, peak
}

func TestEachFormatPlaysAtItsPitch(t *testing.T) {
	for _, ending := range []string{"wav", "ogg", "mp3"} {
		for _, pitch := range []float64{1, 1.5} {
			f, _ := tone(t, ending)
			m := NewMixer(48000, 8, func(err error) { t.Error(err) })
			m.Play(f, 1, pitch)
			listen(m, 0.06) // an MP3 opens with silence
			if hertz, peak := listen(m, 0.1); math.Abs(hertz-440*pitch) > 15 || math.Abs(peak-0.46) > 0.06 {
				t.Errorf("%s at pitch %v: %v Hz, peak %v", ending, pitch, hertz, peak)
			}
			if listen(m, 0.3); len(m.voices) != 0 {
				t.Errorf("%s never ends", ending)
			}
		}
	}
}

func TestMusicLoopsAndFadesOut(t *testing.T) {
	f, _ := tone(t, "wav")
	m := NewMixer(44100, 8, func(err error) { t.Error(err) })
	m.Music(f, 1)
	listen(m, 2)
	if _, peak := listen(m, 0.1); peak < 0.4 {
		t.Errorf("it stopped: peak %v", peak)
	}
	m.Music(nil, 0)
	listen(m, 0.6)
	if _, peak := listen(m, 0.1); peak != 0 || len(m.voices) != 0 {
		t.Errorf("it plays on: peak %v", peak)
	}
}

func TestADamagedSoundIsRefusedByName(t *testing.T) {
	for _, ending := range []string{"wav", "ogg", "mp3"} {
		_, data := tone(t, ending)
		for _, damaged := range [][]byte{nil, data[:20], []byte(strings.Repeat("not sound ", 500))} {
			if _, err := Decode(vfs.NewFile("bad."+ending, damaged)); err == nil || !strings.HasPrefix(err.Error(), "bad."+ending+": not a sound") {
				t.Errorf("%s: %v", ending, err)
			}
		}
	}
}
