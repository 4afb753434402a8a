// Package out writes what the generator makes. Any failure ends the program.
package out

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"perigee/assets/generator/synth"
)

// Folder is a path from the top of the checkout.
type Folder string

// File writes bytes.
func (f Folder) File(name string, data []byte) {
	path := filepath.Join(string(f), name)
	check(os.MkdirAll(filepath.Dir(path), 0o755))
	check(os.WriteFile(path, data, 0o644))
}

// PNG writes an image.
func (f Folder) PNG(name string, picture image.Image) {
	var data bytes.Buffer
	check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, picture))
	f.File(name, data.Bytes())
}

// WAV writes a sound, scaled so that its loudest sample is peak, from 0 to 1.
func (f Folder) WAV(name string, sound synth.Sound, peak float64) { f.File(name, sound.WAV(peak)) }

// CoarseWAV is WAV with samples rounded to 12 bits. That adds noise at -77 dB, and an export packs it to little over half the size.
func (f Folder) CoarseWAV(name string, sound synth.Sound, peak float64) {
	const headerBytes, step = 44, 16
	data := sound.WAV(peak)
	for sample := range slices.Chunk(data[headerBytes:], 2) {
		binary.LittleEndian.PutUint16(sample, (binary.LittleEndian.Uint16(sample)+step/2)/step*step)
	}
	f.File(name, data)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
