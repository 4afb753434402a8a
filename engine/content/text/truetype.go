package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
)

func readOutlineFace(f *vfs.File) (Face, error) {
	return vfs.Derive(f, "font", func() (Face, error) {
		data, err := f.Bytes()
		if err != nil {
			return nil, err
		}
		if bytes.HasPrefix(data, []byte("wOF2")) {
			return nil, fault.At(f.Shown, 0, "WOFF2 fonts cannot be read; use the font's TTF or OTF file")
		}
		parsed, err := parseOutlines(data)
		if err != nil {
			return nil, fault.At(f.Shown, 0, "not a whole TTF or OTF font: %v", err)
		}
		return &outlineFace{parsed: parsed}, nil
	})
}

// parseOutlines reads the first font of a file.
func parseOutlines(data []byte) (face *font.Face, err error) {
	defer func() {
		if damage := recover(); damage != nil {
			err = fmt.Errorf("it is damaged (%v)", damage)
		}
	}()
	if err := checkTableSizes(data); err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if len(loaders) == 0 {
		return nil, errors.New("it holds no font")
	}
	outlines := false
	for _, tag := range loaders[0].Tables() { // the library takes a table that is cut short as absent, and would draw blanks
		if _, err := loaders[0].RawTable(tag); err != nil {
			return nil, fmt.Errorf("its %s table is cut short", tag)
		}
		outlines = outlines || tag.String() == "glyf" || tag.String() == "CFF " || tag.String() == "CFF2"
	}
	if !outlines {
		return nil, errors.New("it has pictures and no outlines")
	}
	parsed, err := font.NewFont(loaders[0])
	if err != nil {
		return nil, err
	}
	return font.NewFace(parsed), nil
}

// checkTableSizes refuses a table that the file cannot hold. The library takes its memory first, which could be gigabytes.
func checkTableSizes(data []byte) error {
	const woffPacking = 20 // far more than real fonts reach
	number := func(at uint64) uint64 {
		if at+4 > uint64(len(data)) {
			return 0
		}
		return uint64(binary.BigEndian.Uint32(data[at:]))
	}
	count, first, step, most := number(4)>>16, uint64(12), uint64(16), uint64(len(data))
	switch string(data[:min(len(data), 4)]) {
	case "ttcf":
		count, first = number(number(12)+4)>>16, number(12)+12
	case "wOFF":
		count, first, step, most = number(12)>>16, 44, 20, most*woffPacking
	case "\x00\x01\x00\x00", "OTTO", "true":
	default:
		return errors.New("it does not begin as a font does")
	}
	for i := range count {
		at := first + i*step // the last two of its first four numbers are offsets or sizes
		if max(number(at+8), number(at+12)) > most {
			return fmt.Errorf("its %s table is cut short", opentype.Tag(number(at)))
		}
	}
	return nil
}
