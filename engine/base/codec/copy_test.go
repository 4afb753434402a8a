package codec_test

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"perigee/engine/base/codec"
)

type Inner struct {
	Flag   bool
	Name   string
	Counts []int16 `cbor:",omitzero"`
}

type sample struct {
	*Inner
	Small   uint8
	Number  float64
	Skipped *int `cbor:"-"`
	Pair    [2]string
	Items   []*Inner
	ByName  map[string][]float64
}

func (s *sample) scribble() {
	s.Pair[1] += "x"
	for _, item := range append(s.Items, s.Inner) {
		if item != nil {
			item.Flag = !item.Flag
			clear(item.Counts)
		}
	}
	for _, numbers := range s.ByName {
		clear(numbers)
	}
}

func TestACopyIsEncodedAsItsOriginalWas(t *testing.T) {
	var copier codec.Copier // shared, so that each copy is made over a different one
	rapid.Check(t, func(t *rapid.T) {
		original := rapid.Make[sample]().Draw(t, "original")
		want, copied := codec.Encode(original), copier.Copy(original)
		original.scribble()
		if _, encodedAtOnce := copied.(codec.Raw); encodedAtOnce || !bytes.Equal(codec.Encode(copied), want) {
			t.Fatalf("the copy is %+v", copied)
		}
	})
}

func TestWhatCannotBeCopiedIsEncodedAtOnce(t *testing.T) {
	original := []any{1, []int{2}}
	want, copied := codec.Encode(original), new(codec.Copier).Copy(original)
	original[1].([]int)[0] = 3
	if !bytes.Equal(codec.Encode(copied), want) {
		t.Errorf("the copy is %v", copied)
	}
}
