package audio

import (
	"encoding/binary"
	"math"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
	"weak"

	"perigee/engine/base/vfs"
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
		peak = max(peak, level)
		if level > 0.1 && !high {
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
			listen(m, 0.3)
			if len(m.voices) != 0 {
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

func wavFile(coding, channels, bits uint16, extensible bool, samples any) *vfs.File {
	format := []any{coding, channels, uint32(8000), uint32(0), channels * bits / 8, bits}
	if extensible {
		format = append(format, uint16(22), bits, uint32(3), coding, [14]byte{})
		format[0] = uint16(wavExtensible)
	}
	data := []byte("RIFF\xff\xff\xff\xffWAVELIST\x03\x00\x00\x00odd\x00")
	for _, chunk := range [][]any{append([]any{"fmt "}, format...), {"data", samples}} {
		var body []byte
		for _, field := range chunk[1:] {
			body, _ = binary.Append(body, little, field)
		}
		data = append(little.AppendUint32(append(data, chunk[0].(string)...), uint32(len(body))), body...)
	}
	return vfs.NewFile("a.WAV", data)
}

func TestWAVAsRecordersAndEditorsSaveIt(t *testing.T) {
	for name, f := range map[string]*vfs.File{
		"8 bits":            wavFile(wavInteger, 2, 8, false, []uint8{192, 64}),
		"16 bits":           wavFile(wavInteger, 2, 16, false, []int16{1 << 14, -1 << 14}),
		"24 bits":           wavFile(wavInteger, 2, 24, false, []uint8{0, 0, 0x40, 0, 0, 0xc0}),
		"32 bits, extended": wavFile(wavInteger, 2, 32, true, []int32{1 << 30, -1 << 30}),
		"floats":            wavFile(wavFloat, 2, 32, false, []float32{0.50002, -0.50002}),
		"doubles, extended": wavFile(wavFloat, 2, 64, true, []float64{0.50002, -0.50002}),
	} {
		if clip, err := Decode(f); err != nil || clip.Rate != 8000 || len(clip.Samples) != 1 || clip.Samples[0] != [2]int16{1 << 14, -1 << 14} {
			t.Errorf("%s: %v, %v", name, clip, err)
		}
	}
	for want, f := range map[string]*vfs.File{
		"save it as PCM": wavFile(2, 1, 4, false, [9]byte{}), "6 channels": wavFile(wavInteger, 6, 16, true, [6]int16{}), "empty": wavFile(wavInteger, 1, 16, false, [1]byte{}),
	} {
		if _, err := Decode(f); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOnlyShortClipsStayInMemory(t *testing.T) {
	for samples, stays := range map[int]bool{mostSamplesKept: true, mostSamplesKept + 1: false} {
		f := wavFile(wavInteger, 1, 8, false, make([]uint8, samples))
		clip, _ := Decode(f)
		watched := weak.Make(clip)
		runtime.GC()
		if (watched.Value() != nil) != stays {
			t.Errorf("%d samples: stays is not %v", samples, stays)
		}
		if again, err := Decode(f); err != nil || len(again.Samples) != samples {
			t.Errorf("%d samples are not decoded again: %v", samples, err)
		}
	}
}

func TestTracksThatNobodyHeardDoNotPileUp(t *testing.T) {
	m := NewMixer(44100, 32, func(error) {})
	for range 10 {
		m.Music(vfs.NewFile("edited.wav", nil), 1)
	}
	if len(m.voices) != 1 {
		t.Errorf("%d tracks are held", len(m.voices))
	}
}
