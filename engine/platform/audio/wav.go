package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

// The codings of a WAV file.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe // the real coding comes later in the chunk
)

const (
	mostWAVChunks = 1000
	// A program that writes to a pipe cannot know the length of the samples, and gives one of at least this.
	unknownLength = 0x7ff00000
	// Some programs count the header into the length of the samples.
	lengthSlack = 128
)

var little = binary.LittleEndian

type wavDecoder struct {
	samples        *io.SectionReader
	slot, channels int // slot is the bytes that one sample takes
	level          func([]byte) int16
	data           []byte
}

// wavChunks is the parts of a file that matter.
type wavChunks struct {
	format, sampler []byte
	samples         *io.SectionReader
	missing         int64
}

func openWAV(source *io.SectionReader) (decoder, header, error) {
	chunks := findWAVChunks(source)
	format := chunks.format
	if len(format) < 16 {
		return nil, header{}, errors.New("it does not begin as a WAV file does; is its ending right?")
	} else if chunks.samples == nil {
		return nil, header{}, errors.New("it is empty")
	}
	coding, bits := little.Uint16(format), int(little.Uint16(format[14:]))
	if coding == wavExtensible && len(format) >= 26 {
		coding = little.Uint16(format[24:])
	}
	d := &wavDecoder{samples: chunks.samples, channels: int(little.Uint16(format[2:])), slot: (bits + 7) / 8}
	if err := checkChannels(d.channels); err != nil {
		return nil, header{}, err
	}
	if d.slot == 3 && int(little.Uint16(format[12:])) == 4*d.channels {
		d.slot = 4
	}
	d.level = levelReader(coding, d.slot)
	if d.level == nil {
		return nil, header{}, fmt.Errorf("it is compressed (coding %d, %d bits); save it as PCM", coding, bits)
	} else if coding == wavInteger && d.slot == 4 && bits < 32 && padsHighByte(d.samples) {
		d.level = levelReader(coding, 3)
	}
	h := header{rate: int(little.Uint32(format[4:])), length: int(d.samples.Size()) / d.slot / d.channels, missing: chunks.missing}
	if s := chunks.sampler; len(s) >= 52 && little.Uint32(s[28:]) > 0 {
		h.loopStart, h.loopEnd = int(little.Uint32(s[44:])), int(little.Uint32(s[48:]))+1 // it names the loop's last frame
	}
	return d, h, nil
}

func findWAVChunks(source *io.SectionReader) (chunks wavChunks) {
	read := func(at, length int64) []byte {
		data := make([]byte, length)
		count, _ := source.ReadAt(data, at) // a short result is refused by its length
		return data[:count]
	}
	if start := read(0, 12); len(start) < 12 || string(start[:4]) != "RIFF" || string(start[8:]) != "WAVE" {
		return chunks
	}
	at := int64(12)
	for range mostWAVChunks {
		head := read(at, 8)
		if len(head) < 8 {
			break
		}
		at += 8
		claimed := int64(little.Uint32(head[4:]))
		length := min(claimed, source.Size()-at)
		switch name := string(head[:4]); {
		case name == "fmt " && chunks.format == nil:
			chunks.format = read(at, min(length, 64))
		case name == "smpl":
			chunks.sampler = read(at, min(length, 64))
		case name == "data" && chunks.samples == nil:
			chunks.samples = io.NewSectionReader(source, at, length)
			if claimed < unknownLength && claimed > length+lengthSlack {
				chunks.missing = claimed - length
			}
		}
		at += length + length%2
	}
	return chunks
}

// padsHighByte reports whether 24-bit samples stand in the low bytes of their 4-byte slots.
// The format puts them in the high ones, but ALSA's recorder does not, and its header looks the same.
func padsHighByte(samples *io.SectionReader) bool {
	const probes, probeBytes = 16, 4096
	data, lowByteUsed := make([]byte, probeBytes), false
	for probe := range int64(probes) {
		count, _ := samples.ReadAt(data, samples.Size()/4*probe/probes*4)
		for slot := range slices.Chunk(data[:count/4*4], 4) {
			if slot[3] != 0 && slot[3] != byte(int8(slot[2])>>7) {
				return false
			}
			lowByteUsed = lowByteUsed || slot[0] != 0
		}
	}
	return lowByteUsed
}

// levelReader returns a function that reads one sample, or nil for a coding that is not supported.
func levelReader(coding uint16, slot int) func([]byte) int16 {
	switch {
	case coding == wavInteger && slot == 1:
		return func(b []byte) int16 { return (int16(b[0]) - 128) << 8 }
	case coding == wavInteger && slot >= 2 && slot <= 4:
		return func(b []byte) int16 { return int16(little.Uint16(b[slot-2:])) }
	case coding == wavFloat && slot == 4:
		return func(b []byte) int16 { return quantize(float64(math.Float32frombits(little.Uint32(b)))) }
	case coding == wavFloat && slot == 8:
		return func(b []byte) int16 { return quantize(math.Float64frombits(little.Uint64(b))) }
	}
	return nil
}

func (d *wavDecoder) read(frames []frame) (int, error) {
	size := d.slot * d.channels
	d.data = slices.Grow(d.data[:0], len(frames)*size)[:len(frames)*size]
	length, err := io.ReadFull(d.samples, d.data)
	if err == io.ErrUnexpectedEOF {
		err = io.EOF
	}
	for i := range frames[:length/size] {
		data := d.data[i*size:]
		frames[i] = frame{d.level(data), d.level(data[size-d.slot:])}
	}
	return length / size, err
}

func (d *wavDecoder) seek(frame int) error {
	_, err := d.samples.Seek(int64(frame)*int64(d.slot*d.channels), io.SeekStart)
	return err
}
