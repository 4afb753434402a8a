package bundle

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"io"
)

// WaveMethod is a zip compression method of our own, for WAV files, which Deflate alone hardly shrinks.
// It keeps how far each 16-bit word is from the line through the two before it, low bytes first, and deflates that. Any file comes back exactly.
const WaveMethod = 0x5057

// waveStride returns how many words lie between two samples of one channel, if the header is the usual one. A wrong guess only packs worse.
func waveStride(file []byte) int {
	const channelsAt = 22
	if len(file) > channelsAt && file[channelsAt] == 2 {
		return 2
	}
	return 1
}

func predict(words []uint16, at, stride int) uint16 {
	if at < 2*stride {
		return 0
	}
	return 2*words[at-stride] - words[at-2*stride]
}

func packWave(file []byte) []byte {
	stride, words := waveStride(file), make([]uint16, len(file)/2)
	packed := append([]byte{byte(stride)}, file...) // an odd last byte stays in place
	for i := range words {
		words[i] = binary.LittleEndian.Uint16(file[2*i:])
		miss := int16(words[i] - predict(words, i, stride))
		folded := uint16(miss<<1 ^ miss>>15) // small misses of either sign get a high byte of 0
		packed[1+i], packed[1+len(words)+i] = byte(folded), byte(folded>>8)
	}
	return packed
}

func unpackWave(packed []byte) []byte {
	if len(packed) == 0 || packed[0] == 0 {
		return nil
	}
	stride, planes := int(packed[0]), packed[1:]
	file, words := bytes.Clone(planes), make([]uint16, len(planes)/2)
	for i := range words {
		folded := uint16(planes[i]) | uint16(planes[len(words)+i])<<8
		words[i] = predict(words, i, stride) + (folded>>1 ^ -(folded & 1))
		binary.LittleEndian.PutUint16(file[2*i:], words[i])
	}
	return file
}

type waveWriter struct {
	bytes.Buffer
	out io.Writer
}

func (w *waveWriter) Close() error {
	deflater, _ := flate.NewWriter(w.out, flate.DefaultCompression) // the level is valid
	_, err := deflater.Write(packWave(w.Bytes()))
	return errors.Join(err, deflater.Close())
}

func readWave(from io.Reader) io.ReadCloser {
	file, err := io.ReadAll(flate.NewReader(from))
	if err != nil {
		file = nil // the zip reader then reports that the file is cut short
	}
	return io.NopCloser(bytes.NewReader(unpackWave(file)))
}

func init() {
	zip.RegisterCompressor(WaveMethod, func(out io.Writer) (io.WriteCloser, error) { return &waveWriter{out: out}, nil })
}
