package audio

import (
	"encoding/binary"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/sim/sound"
	"perigee/engine/sim/world"
)

// Each testdata/tone.* is a quarter of a second of 440 Hz at half strength.
func tone(t testing.TB, ending string) []byte {
	data, err := os.ReadFile("testdata/tone." + ending)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestADamagedSoundIsRefusedByName(t *testing.T) {
	for _, ending := range []string{"wav", "ogg", "mp3"} {
		data := tone(t, ending)
		damages := [][]byte{nil, data[:20], []byte(strings.Repeat("not sound ", 500))}
		if ending != "mp3" { // an MP3 does not say how long it is
			damages = append(damages, data[:len(data)-200])
		}
		for _, damaged := range damages {
			if err := Check(vfs.NewFile("bad."+ending, damaged)); err == nil || !strings.HasPrefix(err.Error(), "bad."+ending+": not a sound") {
				t.Errorf("%d bytes of %s: %v", len(damaged), ending, err)
			}
		}
	}
}

// wavData is a file at 8,000 Hz whose samples each take a slot of some bytes. More chunks may follow its samples.
func wavData(coding, channels, bits, slot uint16, extensible bool, samples any, more ...[]any) []byte {
	format := []any{coding, channels, uint32(8000), uint32(0), channels * slot, bits}
	if extensible {
		format = append(format, uint16(22), bits, uint32(3), coding, [14]byte{})
		format[0] = uint16(wavExtensible)
	}
	data := []byte("RIFF\xff\xff\xff\xffWAVELIST\x03\x00\x00\x00odd\x00")
	for _, chunk := range append([][]any{append([]any{"fmt "}, format...), {"data", samples}}, more...) {
		var body []byte
		for _, field := range chunk[1:] {
			body, _ = binary.Append(body, little, field)
		}
		data = append(little.AppendUint32(append(data, chunk[0].(string)...), uint32(len(body))), body...)
	}
	return data
}

// MonoWAV is a file of 16-bit samples at 8,000 Hz, with a loop marked in it if its first and last frame are given.
func MonoWAV(samples []int16, loop ...uint32) string {
	if loop == nil {
		return string(wavData(wavInteger, 1, 16, 2, false, samples))
	}
	return string(wavData(wavInteger, 1, 16, 2, false, samples, []any{"smpl", [11]uint32{7: 1}, loop, [2]uint32{}}))
}

func TestWAVAsRecordersAndEditorsSaveIt(t *testing.T) {
	for name, data := range map[string][]byte{
		"8 bits":                    wavData(wavInteger, 2, 8, 1, false, []uint8{192, 64}),
		"12 bits":                   wavData(wavInteger, 2, 12, 2, false, []int16{1 << 14, -1 << 14}),
		"16 bits":                   wavData(wavInteger, 2, 16, 2, false, []int16{1 << 14, -1 << 14}),
		"24 bits":                   wavData(wavInteger, 2, 24, 3, false, []uint8{0, 0, 0x40, 0, 0, 0xc0}),
		"24 bits in 4 bytes":        wavData(wavInteger, 2, 24, 4, false, []int32{1<<30 + 256, -1 << 30}),
		"24 bits in the low 3 of 4": wavData(wavInteger, 2, 24, 4, false, []int32{1<<22 + 1, -1 << 22}),
		"the same, with no sign":    wavData(wavInteger, 2, 24, 4, false, []int32{0x400001, 0xc00000}),
		"32 bits, extended":         wavData(wavInteger, 2, 32, 4, true, []int32{1 << 30, -1 << 30}),
		"floats":                    wavData(wavFloat, 2, 32, 4, false, []float32{0.50002, -0.50002}),
		"doubles, extended":         wavData(wavFloat, 2, 64, 8, true, []float64{0.50002, -0.50002}),
	} {
		if c, err := open(vfs.NewFile("a.WAV", data)); err != nil || c.rate != 8000 || !slices.Equal(c.frames, []frame{{1 << 14, -1 << 14}}) {
			t.Errorf("%s: %v, %v", name, c, err)
		}
	}
	for want, data := range map[string][]byte{
		"save it as PCM": wavData(2, 1, 4, 1, false, [9]byte{}),
		"6 channels":     wavData(wavInteger, 6, 16, 2, true, [6]int16{}),
		"empty":          wavData(wavInteger, 1, 16, 2, false, [1]byte{}),
	} {
		if err := Check(vfs.NewFile("a.wav", data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOnlyShortSoundsAreDecodedWholeAndKept(t *testing.T) {
	for length, short := range map[int]bool{mostFramesKept: true, mostFramesKept + 1: false} {
		f := vfs.NewFile("a.wav", wavData(wavInteger, 1, 8, 1, false, make([]uint8, length)))
		c, _ := open(f)
		if c.streamed() == short || c.length != length {
			t.Errorf("%d frames: %d are counted and %d decoded", length, c.length, len(c.frames))
		}
		watched := weak.Make(c)
		runtime.GC()
		if (watched.Value() != nil) != short {
			t.Errorf("%d frames: kept is not %v", length, short)
		}
		runtime.KeepAlive(f)
	}
}

func TestAStreamLoopsOnTheSameFramesAsAWholeSound(t *testing.T) {
	for _, ending := range []string{"wav", "ogg", "mp3"} {
		f := vfs.NewFile("a."+ending, tone(t, ending))
		whole, _ := open(f)
		stream := &clip{}
		stream.prepare("."+ending, inMemory(tone(t, ending)))
		stream.length = whole.length
		loop := whole.span(sound.Region{LoopStart: 0.11, LoopEnd: 0.23})
		want, _ := (&feed{clip: whole, loop: loop}).append(nil, 30000)
		got, err := (&feed{clip: stream, loop: loop}).append(nil, 30000)
		if err != nil || !slices.Equal(got, want) || want[loop.end] != whole.frames[loop.start] {
			t.Errorf("%s differs: %v", ending, err)
		}
	}
}

func FuzzWAV(f *testing.F) {
	f.Add([]byte(MonoWAV([]int16{1, 2, 3, 4}, 1, 2)))
	f.Add(wavData(wavInteger, 2, 24, 4, true, []int32{1, 2}))
	f.Add(wavData(wavFloat, 1, 64, 8, false, []float64{1}))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := open(vfs.NewFile("a.wav", data))
		if err != nil {
			if strings.Contains(err.Error(), "it is damaged") {
				t.Fatal(err) // a panic
			}
			return
		}
		if frames, err := (&feed{clip: c, loop: c.span(sound.Region{})}).append(nil, 100); err != nil || len(frames) != 100 {
			t.Fatalf("it loops for %d frames: %v", len(frames), err)
		}
	})
}

func TestTracksThatNobodyHeardDoNotPileUp(t *testing.T) {
	m := NewMixer(44100, 32, func(error) {})
	for range 10 {
		files := vfs.NewSet(map[string]*vfs.File{"edited.wav": vfs.NewFile("edited.wav", nil)})
		library := &asset.Library{Game: asset.Source{Folders: []vfs.Set{files}}}
		m.Keep(sound.Scene{Board: sound.NewBoard(world.New()), Library: library, Music: sound.Music{Key: "edited.wav", Volume: 1}}, 1)
	}
	if len(m.voices) != 1 {
		t.Errorf("%d tracks are held", len(m.voices))
	}
}
