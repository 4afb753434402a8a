package mesh

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/qmuntal/gltf"

	"perigee/engine/base/portable"
)

// mostNumbers bounds what is read from one file, since many accessors can share the same bytes.
const mostNumbers = 48 * MostTriangles

func (r *reader) buffer(index int) ([]byte, error) {
	buffer, err := item("buffer", r.Buffers, index)
	if data, read := r.buffers[index]; read || err != nil {
		return data, err
	}
	data, what := r.binary, fmt.Sprint("buffer ", index)
	if buffer.URI != "" {
		data, err = r.fetch(what, buffer.URI)
		if err != nil {
			return nil, err
		}
	} else if index != 0 || data == nil {
		return nil, fmt.Errorf("%s is missing: it has no uri and no binary chunk", what)
	}
	if buffer.ByteLength < 0 || len(data) < buffer.ByteLength {
		return nil, fmt.Errorf("%s is cut short: it has %d of its %d bytes", what, len(data), buffer.ByteLength)
	}
	r.buffers[index] = data[:buffer.ByteLength]
	return r.buffers[index], nil
}

func (r *reader) view(index int) (data []byte, stride int, err error) {
	view, err := item("buffer view", r.BufferViews, index)
	if err == nil {
		data, err = r.buffer(view.Buffer)
	}
	if err != nil {
		return nil, 0, err
	}
	if view.ByteOffset < 0 || view.ByteLength < 0 || view.ByteOffset > len(data) || view.ByteLength > len(data)-view.ByteOffset {
		return nil, 0, fmt.Errorf("buffer view %d runs past the end of its buffer", index)
	}
	return data[view.ByteOffset:][:view.ByteLength], view.ByteStride, nil
}

// layout says how elements lie in a buffer view.
type layout struct {
	view, offset, count, width int
	component                  gltf.ComponentType
	normalized                 bool
}

func (r *reader) numbers(l layout) ([]float64, error) {
	data, stride, err := r.view(l.view)
	if err != nil {
		return nil, err
	}
	size := l.component.ByteSize()
	if stride == 0 {
		stride = size * l.width
	} else if stride < size*l.width || stride > 252 {
		return nil, fmt.Errorf("its elements of %d bytes cannot have a stride of %d", size*l.width, stride)
	}
	if l.offset < 0 || l.offset > len(data) || (l.count-1)*stride+size*l.width > len(data)-l.offset {
		return nil, fmt.Errorf("it runs past the end of buffer view %d", l.view)
	}
	numbers := make([]float64, l.count*l.width)
	for i := range numbers {
		n, full := component(l.component, data[l.offset+i/l.width*stride+i%l.width*size:])
		if l.normalized && full > 0 {
			n = max(n/full, -1)
		}
		numbers[i] = n
		if !(math.Abs(n) <= largest) {
			return nil, fmt.Errorf("it holds the number %v", n)
		}
	}
	return numbers, nil
}

// component reads one number. full is the value that means 1 when its type is normalized.
func component(kind gltf.ComponentType, data []byte) (n, full float64) {
	switch kind {
	case gltf.ComponentByte:
		return float64(int8(data[0])), math.MaxInt8
	case gltf.ComponentUbyte:
		return float64(data[0]), math.MaxUint8
	case gltf.ComponentShort:
		return float64(int16(binary.LittleEndian.Uint16(data))), math.MaxInt16
	case gltf.ComponentUshort:
		return float64(binary.LittleEndian.Uint16(data)), math.MaxUint16
	case gltf.ComponentUint:
		return float64(binary.LittleEndian.Uint32(data)), 0
	}
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(data))), 0
}

// column is an accessor's elements, one after another.
type column struct {
	numbers []float64
	width   int
}

func (c column) count() int         { return len(c.numbers) / max(1, c.width) }
func (c column) at(i int) []float64 { return c.numbers[i*c.width:][:c.width] }

// accessor reads an accessor, whose elements must have one of the given widths.
func (r *reader) accessor(index int, widths ...int) (column, error) {
	a, err := item("accessor", r.Accessors, index)
	if err != nil {
		return column{}, err
	}
	c := column{width: a.Type.Components()}
	if !slices.Contains(widths, c.width) {
		return c, fmt.Errorf("accessor %d has %d numbers to each element, and needs %d", index, c.width, widths[0])
	} else if a.Count < 1 {
		return c, fmt.Errorf("accessor %d is empty", index)
	} else if a.Count > (mostNumbers-r.numbersRead)/c.width {
		return c, errTooLarge
	}
	r.numbersRead += a.Count * c.width
	if a.BufferView == nil {
		c.numbers = make([]float64, a.Count*c.width)
	} else {
		c.numbers, err = r.numbers(layout{*a.BufferView, a.ByteOffset, a.Count, c.width, a.ComponentType, a.Normalized})
	}
	if err == nil && a.Sparse != nil {
		err = r.substitute(a, c)
	}
	if err != nil {
		return c, fmt.Errorf("accessor %d: %w", index, err)
	}
	return c, nil
}

// substitute applies a sparse accessor's replacements.
func (r *reader) substitute(a *gltf.Accessor, c column) error {
	s := a.Sparse
	if s.Count < 1 || s.Count > a.Count {
		return fmt.Errorf("it cannot replace %d of its %d elements", s.Count, a.Count)
	}
	places, err := r.numbers(layout{s.Indices.BufferView, s.Indices.ByteOffset, s.Count, 1, s.Indices.ComponentType, false})
	if err != nil {
		return err
	}
	values, err := r.numbers(layout{s.Values.BufferView, s.Values.ByteOffset, s.Count, c.width, a.ComponentType, a.Normalized})
	if err != nil {
		return err
	}
	for i, place := range places {
		if place < 0 || place >= float64(a.Count) {
			return fmt.Errorf("it replaces element %v of %d", place, a.Count)
		}
		copy(c.at(portable.Int(place)), values[i*c.width:])
	}
	return nil
}
