package audio

import (
	"errors"
	"io"
	"math"
	"slices"

	"perigee/engine/sim/sound"
)

// shortestLoop is in frames. A shorter loop in a streamed file would spend all its time seeking.
const shortestLoop = 4096

// span is the frames of a clip that repeat.
type span struct{ start, end int }

// span returns the frames of a region. One that lies outside the clip gives all of it.
func (c *clip) span(r sound.Region) span {
	s := span{c.frameAt(r.LoopStart), c.frameAt(r.LoopEnd)}
	if r == (sound.Region{}) {
		s = span{c.loopStart, c.loopEnd}
	}
	if s.end <= 0 || s.end > c.length {
		s.end = c.length
	}
	if s.start < 0 || s.start >= s.end || c.streamed() && s.end-s.start < shortestLoop {
		return span{0, c.length}
	}
	return s
}

func (c *clip) frameAt(seconds float64) int { return int(math.Round(seconds * float64(c.rate))) }

// wrap returns the place in the clip that is reached after playing some frames.
func (s span) wrap(played int) int {
	if s.end == 0 || played < s.end {
		return played
	}
	return s.start + (played-s.start)%(s.end-s.start)
}

// feed gives a clip's frames in the order of playing, loop after loop. One goroutine at a time uses it.
type feed struct {
	*clip
	loop    span // zero for a sound that plays once; past the clip's end for a layer that is shorter than its track
	decoder decoder
	at      int  // the next frame of the clip
	inPlace bool // the decoder stands at that frame
	ended   bool
}

// append adds up to count frames.
func (f *feed) append(frames []frame, count int) ([]frame, error) {
	length := len(frames)
	frames = slices.Grow(frames, count)[:length+count]
	err := f.guard(func() error {
		for length < len(frames) && !f.ended {
			read, err := f.read(frames[length:])
			length += read
			if err != nil {
				return err
			}
		}
		return nil
	})
	f.ended = f.ended || err != nil
	return frames[:length], err
}

func (f *feed) read(frames []frame) (count int, err error) {
	if f.loop.end > 0 {
		if f.at >= f.loop.end {
			f.at, f.inPlace = f.loop.start, false
		}
		frames = frames[:min(len(frames), f.loop.end-f.at)]
	}
	if f.at < f.length {
		count, err = f.decode(frames)
		if !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
			return count, err
		}
	}
	if f.loop.end == 0 {
		f.ended = true
		return count, nil
	} else if count > 0 {
		return count, nil
	}
	clear(frames) // silence fills the loop, so that layers stay in step
	f.at += len(frames)
	return len(frames), nil
}

func (f *feed) decode(frames []frame) (count int, err error) {
	if f.decoder == nil {
		f.decoder, err = f.newDecoder()
		f.inPlace = f.at == 0
	}
	if err == nil && !f.inPlace {
		err, f.inPlace = f.decoder.seek(f.at), true
	}
	if err != nil {
		return 0, err
	}
	count, err = f.decoder.read(frames)
	f.at += count
	return count, err
}
