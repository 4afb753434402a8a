package audio

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"
)

type oggDecoder struct {
	*oggvorbis.Reader
	source *io.SectionReader
	levels []float32
}

func openOgg(source *io.SectionReader) (decoder, header, error) {
	reader, err := oggvorbis.NewReader(source)
	if err != nil {
		return nil, header{}, err
	}
	if err := checkChannels(reader.Channels()); err != nil {
		return nil, header{}, err
	}
	marks := map[string]int{}
	for _, comment := range reader.CommentHeader().Comments {
		name, value, _ := strings.Cut(comment, "=")
		marks[strings.ToUpper(name)], _ = strconv.Atoi(strings.TrimSpace(value)) // other comments are text, and count as 0
	}
	h := header{rate: reader.SampleRate(), length: int(reader.Length()), loopStart: marks["LOOPSTART"], loopEnd: marks["LOOPEND"]}
	if marks["LOOPLENGTH"] > 0 {
		h.loopEnd = h.loopStart + marks["LOOPLENGTH"]
	}
	return &oggDecoder{Reader: reader, source: source}, h, nil
}

func checkChannels(channels int) error {
	if channels != 1 && channels != 2 {
		return fmt.Errorf("it has %d channels; save it as mono or stereo", channels)
	}
	return nil
}

func (d *oggDecoder) read(frames []frame) (int, error) {
	channels := d.Channels()
	d.levels = slices.Grow(d.levels[:0], len(frames)*channels)[:len(frames)*channels]
	count, err := d.Read(d.levels)
	count = max(0, count) / channels
	for i := range frames[:count] {
		frames[i] = frame{quantize(float64(d.levels[i*channels])), quantize(float64(d.levels[(i+1)*channels-1]))}
	}
	return count, err
}

// oggOpening is how many frames are reached by decoding from the start. The library cannot seek into a file's first page.
const oggOpening = 4 * 48000

func (d *oggDecoder) seek(to int) (err error) {
	if to > oggOpening && d.Length() > 0 {
		return d.SetPosition(int64(to))
	}
	d.Reader, err = oggvorbis.NewReader(io.NewSectionReader(d.source, 0, d.source.Size()))
	if err != nil {
		return err
	}
	return skip(d, to)
}

// skip decodes some frames and drops them.
func skip(d decoder, count int) error {
	for dropped := make([]frame, min(count, 8192)); count > 0; {
		read, err := d.read(dropped[:min(count, len(dropped))])
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		count -= read
	}
	return nil
}

type mp3Decoder struct {
	*mp3.Decoder
	data []byte
}

const (
	mp3FrameBytes = 4
	// mp3LeadIn is how many frames before a place must be decoded, since a block of an MP3 borrows bits from those before it.
	mp3LeadIn = 12 * 1152
)

func openMP3(source *io.SectionReader) (decoder, header, error) {
	reader, err := mp3.NewDecoder(source)
	if err != nil {
		return nil, header{}, err
	}
	return &mp3Decoder{Decoder: reader}, header{rate: reader.SampleRate(), length: int(reader.Length() / mp3FrameBytes)}, nil
}

func (d *mp3Decoder) read(frames []frame) (int, error) {
	d.data = slices.Grow(d.data[:0], len(frames)*mp3FrameBytes)[:len(frames)*mp3FrameBytes]
	length, err := d.Read(d.data)
	count := length / mp3FrameBytes
	for i := range frames[:count] {
		data := d.data[i*mp3FrameBytes:]
		frames[i] = frame{int16(little.Uint16(data)), int16(little.Uint16(data[2:]))}
	}
	return count, err
}

func (d *mp3Decoder) seek(to int) error {
	from := max(0, to-mp3LeadIn)
	if _, err := d.Seek(int64(from)*mp3FrameBytes, io.SeekStart); err != nil {
		return err
	}
	return skip(d, to-from)
}
