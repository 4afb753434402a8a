// Package audio decodes and mixes sound. With no device it stays silent, and the game goes on.
package audio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
	"sync"
	"weak"

	"github.com/hajimehoshi/ebiten/v2/audio/mp3"
	"github.com/hajimehoshi/ebiten/v2/audio/vorbis"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
)

const (
	// mostSamples bounds what a small compressed file can grow to.
	mostSamples = 20 * 60 * 48000
	// A longer clip is kept only while it plays, or a game's music would add up to more than the limit on memory.
	mostSamplesKept = 15 * 48000
)

// Clip is decoded stereo sound.
type Clip struct {
	Rate    int
	Samples [][2]int16
}

// checkSize returns an error if the sample rate or the number of samples is out of range.
func (c *Clip) checkSize(samples int) error {
	if c.Rate < 1000 || c.Rate > 400000 {
		return fmt.Errorf("its sample rate is %d", c.Rate)
	} else if samples > mostSamples {
		return fmt.Errorf("it is longer than %d minutes, the most at its sample rate", mostSamples/60/c.Rate)
	}
	return nil
}

// decoded is the result of decoding one version of a file.
type decoded struct {
	sync.Mutex
	err     error
	playing weak.Pointer[Clip]
	kept    *Clip
}

// Decode reads a WAV, Ogg or MP3 file.
func Decode(f *vfs.File) (*Clip, error) {
	d, _ := vfs.Derive(f, "sound", func() (*decoded, error) { return &decoded{}, nil })
	d.Lock()
	defer d.Unlock()
	if clip := d.playing.Value(); clip != nil || d.err != nil {
		return clip, d.err
	}
	data, err := f.BytesOnce()
	if err != nil {
		return nil, err
	}
	clip, err := decode(strings.ToLower(path.Ext(f.Shown)), data)
	if err == nil && len(clip.Samples) == 0 {
		err = errors.New("it is empty")
	}
	if err != nil {
		d.err = fault.At(f.Shown, 0, "not a sound that can be played (WAV, Ogg Vorbis or MP3): %v", err)
		return nil, d.err
	}
	d.playing = weak.Make(clip)
	if len(clip.Samples) <= mostSamplesKept {
		d.kept = clip
	}
	return clip, nil
}

func decode(ending string, data []byte) (clip *Clip, err error) {
	defer func() {
		if thrown := recover(); thrown != nil { // the decoders can panic on a damaged file
			err = fmt.Errorf("it is damaged: %v", thrown)
		}
	}()
	switch ending {
	case ".ogg":
		return drain(vorbis.DecodeF32(bytes.NewReader(data)))
	case ".mp3":
		return drain(mp3.DecodeF32(bytes.NewReader(data)))
	}
	return decodeWAV(data)
}

// stream gives stereo float samples.
type stream interface {
	io.Reader
	SampleRate() int
}

func drain(source stream, err error) (*Clip, error) {
	if err != nil {
		return nil, err
	}
	clip := &Clip{Rate: source.SampleRate()}
	for buffer := make([]byte, 1<<16); err == nil; {
		var length int
		length, err = io.ReadFull(source, buffer)
		for i := 0; i+8 <= length; i += 8 {
			clip.Samples = append(clip.Samples, [2]int16{float32Level(buffer[i:]), float32Level(buffer[i+4:])})
		}
		if err := clip.checkSize(len(clip.Samples)); err != nil {
			return nil, err
		}
	}
	if !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	return clip, nil
}
