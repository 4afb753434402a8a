// Package audio decodes and mixes sound. With no device it stays silent, and the game goes on.
package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/audio/mp3"
	"github.com/hajimehoshi/ebiten/v2/audio/vorbis"
	"github.com/hajimehoshi/ebiten/v2/audio/wav"

	"perigee/engine/fault"
	"perigee/engine/vfs"
)

// longestMinutes bounds what a small compressed file can grow to.
const longestMinutes = 20

// Clip is decoded stereo sound.
type Clip struct {
	Rate    int
	Samples [][2]int16
}

type stream interface {
	io.Reader
	SampleRate() int
}

// Decode reads a WAV, Ogg or MP3 file, once for each version of it.
func Decode(f *vfs.File) (*Clip, error) {
	return vfs.Derive(f, "sound", func() (clip *Clip, err error) {
		data, err := f.Bytes()
		if err != nil {
			return nil, err
		}
		if clip, err = decode(strings.ToLower(path.Ext(f.Shown)), data); err != nil {
			return nil, fault.At(f.Shown, 0, "not a sound that can be played (8- or 16-bit WAV, Ogg Vorbis or MP3): %v", err)
		}
		return clip, nil
	})
}

func decode(ending string, data []byte) (clip *Clip, err error) {
	defer func() {
		if thrown := recover(); thrown != nil { // the decoders index by what the file says
			err = fmt.Errorf("it is damaged: %v", thrown)
		}
	}()
	var source stream
	switch ending {
	case ".ogg":
		source, err = vorbis.DecodeF32(bytes.NewReader(data))
	case ".mp3":
		source, err = mp3.DecodeF32(bytes.NewReader(data))
	default:
		source, err = wav.DecodeF32(bytes.NewReader(data))
	}
	if err != nil {
		return nil, err
	}
	if clip = (&Clip{Rate: source.SampleRate()}); clip.Rate < 1000 || clip.Rate > 400000 {
		return nil, fmt.Errorf("its sample rate is %d", clip.Rate)
	}
	for buffer := make([]byte, 1<<16); err == nil; {
		var length int
		length, err = io.ReadFull(source, buffer)
		for i := 0; i+8 <= length; i += 8 {
			clip.Samples = append(clip.Samples, [2]int16{sample(buffer[i:]), sample(buffer[i+4:])})
		}
		if len(clip.Samples) > longestMinutes*60*48000 {
			return nil, fmt.Errorf("it is longer than %d minutes", longestMinutes)
		}
	}
	if !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	if len(clip.Samples) == 0 {
		return nil, errors.New("it is empty")
	}
	return clip, nil
}

func sample(data []byte) int16 {
	return int16(max(-1, min(1, math.Float32frombits(binary.LittleEndian.Uint32(data)))) * math.MaxInt16)
}
