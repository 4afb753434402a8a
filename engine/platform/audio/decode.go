// Package audio decodes and mixes sound. With no device it stays silent, and the game goes on.
package audio

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"strings"
	"sync"
	"weak"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
)

const (
	// A sound of more frames than this is streamed: it is decoded a little at a time, as it plays.
	mostFramesKept = 15 * 48000
	// A larger file is not even held in memory, if it is on a disk.
	largestFileHeld = 16 << 20
	// mostFrames bounds the time that checking a small compressed file can take.
	mostFrames = 2 * 60 * 60 * 48000
)

// frame is one sample for each speaker.
type frame [2]int16

// header is what a file says of itself.
type header struct {
	rate   int
	length int // in frames; 0 if the file does not say
	// The loop that is marked in the file, in frames. loopEnd is 0 if it runs to the end.
	loopStart, loopEnd int
	// missing is how many bytes the file is shorter than it says.
	missing int64
}

// decoder reads frames from any place in a file.
type decoder interface {
	// read fills the start of frames, and returns io.EOF after the last.
	read(frames []frame) (int, error)
	seek(frame int) error
}

// clip is one version of a sound file, ready to play.
type clip struct {
	header
	frames []frame // all of a short sound
	// newDecoder starts another reading of the sound.
	newDecoder func() (decoder, error)
	held       int64 // the bytes of a streamed file that are in memory
	shown      string
}

func (c *clip) streamed() bool { return c.frames == nil }

// opened is the result of opening one version of a file.
type opened struct {
	sync.Mutex
	err error
	// A streamed clip is freed once no mixer holds it, or a game's music would add up to more than the limit on memory.
	inUse weak.Pointer[clip]
	kept  *clip
}

// open reads a WAV, Ogg or MP3 file.
func open(f *vfs.File) (*clip, error) {
	o, _ := vfs.Derive(f, "sound", func() (*opened, error) { return &opened{}, nil })
	o.Lock()
	defer o.Unlock()
	if c := o.inUse.Value(); c != nil || o.err != nil {
		return c, o.err
	}
	c, source := &clip{shown: f.Shown}, f.OnDisk()
	if source == nil || f.Size <= largestFileHeld {
		data, err := f.BytesOnce()
		if err != nil {
			return nil, err
		}
		source, c.held = inMemory(data), int64(len(data))
	}
	o.err = c.guard(func() error { return c.load(strings.ToLower(path.Ext(f.Shown)), source) })
	if o.err != nil {
		return nil, o.err
	}
	o.inUse = weak.Make(c)
	if !c.streamed() {
		o.kept = c
	}
	return c, nil
}

// guard names the file in an error of decoding. The decoders can also panic on a damaged file.
func (c *clip) guard(decode func() error) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("it is damaged: %v", thrown)
		}
		if err != nil {
			err = fault.At(c.shown, 0, "not a sound that can be played (WAV, Ogg Vorbis or MP3): %v", err)
		}
	}()
	return decode()
}

func inMemory(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

// prepare reads the header, and returns a decoder that stands at the first frame.
func (c *clip) prepare(ending string, source *io.SectionReader) (d decoder, err error) {
	start := openWAV
	switch ending {
	case ".ogg":
		start = openOgg
	case ".mp3":
		start = openMP3
	}
	c.newDecoder = func() (decoder, error) {
		d, _, err := start(newBlockReader(source))
		return d, err
	}
	d, c.header, err = start(newBlockReader(source))
	return d, err
}

func (c *clip) load(ending string, source *io.SectionReader) error {
	d, err := c.prepare(ending, source)
	if err != nil {
		return err
	}
	if c.rate < 1000 || c.rate > 400000 {
		return fmt.Errorf("its sample rate is %d", c.rate)
	} else if c.length > mostFrames {
		return c.tooLong()
	} else if c.length > mostFramesKept {
		return nil
	}
	return c.decodeShort(d)
}

func (c *clip) tooLong() error {
	return fmt.Errorf("it is longer than %d minutes, the most at its sample rate", mostFrames/60/c.rate)
}

// decodeShort keeps all the frames of a sound that claims to be short. If it is long after all, it is only measured.
func (c *clip) decodeShort(d decoder) (err error) {
	frames := make([]frame, 0, max(0, c.length))
	c.length, err = c.drain(d, func(block []frame) {
		if len(frames) <= mostFramesKept {
			frames = append(frames, block...)
		}
	})
	if errors.Is(err, io.ErrUnexpectedEOF) {
		c.missing = max(c.missing, 1)
	} else if err != nil {
		return err
	}
	if c.length == 0 {
		return errors.New("it is empty")
	}
	if c.length <= mostFramesKept {
		c.frames, c.held = frames, 0
		c.newDecoder = func() (decoder, error) { return &memoryDecoder{frames: frames}, nil }
	}
	return nil
}

// drain decodes to the end, and returns the number of frames.
func (c *clip) drain(d decoder, use func([]frame)) (total int, err error) {
	for block := make([]frame, 8192); err == nil; {
		var count int
		count, err = d.read(block)
		use(block[:count])
		total += count
		if total > mostFrames {
			return total, c.tooLong()
		}
	}
	if err == io.EOF {
		err = nil
	}
	return total, err
}

// Check decodes all of a file. It also refuses one that is cut short, which plays as far as it goes.
func Check(f *vfs.File) error {
	c, err := open(f)
	if err != nil {
		return err
	}
	return c.guard(func() error {
		if c.missing > 0 {
			return errors.New("the file is cut short")
		} else if !c.streamed() {
			return nil
		}
		d, err := c.newDecoder()
		if err == nil {
			_, err = c.drain(d, func([]frame) {})
		}
		return err
	})
}

type memoryDecoder struct {
	frames []frame
	at     int
}

func (d *memoryDecoder) read(frames []frame) (int, error) {
	if d.at >= len(d.frames) {
		return 0, io.EOF
	}
	count := copy(frames, d.frames[d.at:])
	d.at += count
	return count, nil
}

func (d *memoryDecoder) seek(frame int) error {
	d.at = frame
	return nil
}

func quantize(level float64) int16 {
	if math.IsNaN(level) {
		return 0
	}
	return int16(max(-1, min(1, level)) * math.MaxInt16)
}
