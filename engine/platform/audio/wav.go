package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The codings of a WAV file. Ebitengine reads only 8- and 16-bit integers, and recorders and editors save the others.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe // the real coding comes later in the chunk
)

var little = binary.LittleEndian

func decodeWAV(data []byte) (*Clip, error) {
	format, frames := wavChunks(data)
	if len(format) < 16 {
		return nil, errors.New("it does not begin as a WAV file does; is its ending right?")
	}
	coding, channels, bits := little.Uint16(format), int(little.Uint16(format[2:])), int(little.Uint16(format[14:]))
	if coding == wavExtensible && len(format) >= 26 {
		coding = little.Uint16(format[24:])
	}
	level := levelReader(coding, bits)
	if level == nil {
		return nil, fmt.Errorf("it is compressed (coding %d, %d bits); save it as PCM", coding, bits)
	} else if channels != 1 && channels != 2 {
		return nil, fmt.Errorf("it has %d channels; save it as mono or stereo", channels)
	}
	size := bits / 8
	clip := &Clip{Rate: int(little.Uint32(format[4:]))}
	count := len(frames) / size / channels
	if err := clip.checkSize(count); err != nil {
		return nil, err
	}
	clip.Samples = make([][2]int16, count)
	for i := range clip.Samples {
		frame := frames[i*size*channels:]
		clip.Samples[i] = [2]int16{level(frame), level(frame[size*(channels-1):])}
	}
	return clip, nil
}

// wavChunks finds the two chunks that matter. A program that writes to a pipe leaves the last one's length too long.
func wavChunks(data []byte) (format, frames []byte) {
	if len(data) < 12 || string(data[:4]) != "RIFF" || string(data[8:12]) != "WAVE" {
		return nil, nil
	}
	for data = data[12:]; len(data) >= 8 && frames == nil; {
		length := int(min(int64(little.Uint32(data[4:])), int64(len(data)-8)))
		switch string(data[:4]) {
		case "fmt ":
			format = data[8 : 8+length]
		case "data":
			frames = data[8 : 8+length]
		}
		data = data[min(len(data), 8+length+length%2):]
	}
	return format, frames
}

// levelReader returns a function that reads one sample, or nil for a coding that is not supported.
func levelReader(coding uint16, bits int) func([]byte) int16 {
	switch {
	case coding == wavInteger && bits == 8:
		return func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case coding == wavInteger && (bits == 16 || bits == 24 || bits == 32):
		return func(b []byte) int16 { return int16(little.Uint16(b[bits/8-2:])) }
	case coding == wavFloat && bits == 32:
		return float32Level
	case coding == wavFloat && bits == 64:
		return func(b []byte) int16 { return quantize(math.Float64frombits(little.Uint64(b))) }
	}
	return nil
}

func float32Level(b []byte) int16 { return quantize(float64(math.Float32frombits(little.Uint32(b)))) }

func quantize(level float64) int16 { return int16(max(-1, min(1, level)) * math.MaxInt16) }
