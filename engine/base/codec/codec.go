// Package codec turns plain data into bytes and back, and holds the form that scripts' data takes outside Lua.
package codec

import (
	"bytes"
	"math"

	"github.com/fxamacker/cbor/v2"
)

// Kind says what a Value holds. The numbers are part of the file formats.
type Kind uint8

const (
	Nil Kind = iota
	False
	True
	Number
	String
	Table      // Number is an index into the Graph
	Entity     // Number is its id
	Handle     // Text is the handle's type, Number its id
	Definition // Number is an index into the snapshot's definitions; Text is the path to a table inside it
	Function   // replaces a function in the saved copy of a definition
	Tagged     // only as a key; Number is a Tag
	Kept       // Text is the kind of an Object, and Number its number in the Roll
)

// Value is one Lua value.
type Value struct {
	_      struct{} `cbor:",toarray"`
	Kind   Kind
	Number float64
	Text   string
}

// Node is one Lua table: keys and values alternate, in the order of pairs.
type Node struct {
	_     struct{} `cbor:",toarray"`
	Class string
	Pairs []Value
}

// Graph holds tables that refer to each other by index, so sharing and cycles survive.
type Graph []Node

// Raw is data that is already encoded.
type Raw = cbor.RawMessage

// Equal data must give equal bytes, since hashes are taken over them; Lua strings need not be UTF-8.
var (
	encoding = must(cbor.EncOptions{
		Sort: cbor.SortBytewiseLexical, NilContainers: cbor.NilContainerAsEmpty, NaNConvert: cbor.NaNConvert7e00,
		ShortestFloat: cbor.ShortestFloat16,
	}.EncMode())
	decoding = must(cbor.DecOptions{
		UTF8: cbor.UTF8DecodeInvalid, MaxArrayElements: math.MaxInt32, MaxMapPairs: math.MaxInt32,
	}.DecMode())
)

// Encode returns v as CBOR. It panics on a type that is not plain data, which is a mistake in the engine.
func Encode(v any) []byte { return must(encoding.Marshal(v)) }

// Same reports whether two values are equal and would be saved alike. Unlike ==, it tells -0 from 0.
func Same[T comparable](a, b T) bool { return a == b && bytes.Equal(Encode(a), Encode(b)) }

// Decode reads CBOR into v.
func Decode(data []byte, v any) error { return decoding.Unmarshal(data, v) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
