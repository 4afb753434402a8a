package codec

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/fxamacker/cbor/v2"
)

// plan says where the saved fields of a type are, so that copying a value needs no reflection.
type plan struct {
	size       uintptr
	bytes      []byteRun // hold no pointers
	strings    []uintptr
	references []reference
}

type byteRun struct{ offset, size uintptr }

// reference is a pointer, a slice or a map.
type reference struct {
	reflect.Type
	kind   reflect.Kind
	offset uintptr
	target *plan
}

// flat reports whether values can be copied as bytes.
func (p *plan) flat() bool { return len(p.bytes) == 1 && p.bytes[0].size == p.size }

// planFor returns nil for a type that cannot be copied. outer lists the types that lead to this one.
func planFor(t reflect.Type, outer []reflect.Type) *plan {
	p := &plan{size: t.Size()}
	if slices.Contains(outer, t) || !p.add(t, 0, append(outer, t)) {
		return nil
	}
	return p
}

func (p *plan) add(t reflect.Type, offset uintptr, outer []reflect.Type) (ok bool) {
	if pointerFree(t) {
		p.addBytes(offset, t.Size())
		return true
	}
	if encodesItself(t) {
		return false
	}
	switch t.Kind() {
	case reflect.String:
		p.strings = append(p.strings, offset)
		return true
	case reflect.Pointer, reflect.Slice, reflect.Map:
		target := planFor(t.Elem(), outer)
		p.references = append(p.references, reference{t, t.Kind(), offset, target})
		return target != nil
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			if !p.add(t.Elem(), offset+i*t.Elem().Size(), outer) {
				return false
			}
		}
		return true
	case reflect.Struct:
		for field := range t.Fields() {
			saved := (field.IsExported() || field.Anonymous) && field.Tag.Get("cbor") != "-"
			if (saved || pointerFree(field.Type)) && !p.add(field.Type, offset+field.Offset, outer) {
				return false
			}
		}
		return true
	}
	return false
}

// addBytes joins two runs if the gap between them is too small to hold a pointer.
func (p *plan) addBytes(offset, size uintptr) {
	last := len(p.bytes) - 1
	if last >= 0 && offset-p.bytes[last].offset-p.bytes[last].size < unsafe.Sizeof(p) {
		p.bytes[last].size = offset + size - p.bytes[last].offset
	} else if size > 0 {
		p.bytes = append(p.bytes, byteRun{offset, size})
	}
}

func pointerFree(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return pointerFree(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !pointerFree(field.Type) {
				return false
			}
		}
		return true
	}
	return t.Kind() >= reflect.Bool && t.Kind() <= reflect.Complex128
}

// encodesItself reports whether a type has a method that Encode calls, which may read any of its fields.
func encodesItself(t reflect.Type) bool {
	pointer := reflect.PointerTo(t)
	return pointer.Implements(reflect.TypeFor[cbor.Marshaler]()) ||
		pointer.Implements(reflect.TypeFor[interface{ MarshalBinary() ([]byte, error) }]()) ||
		pointer.Implements(reflect.TypeFor[interface{ IsZero() bool }]())
}
