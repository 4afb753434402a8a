package codec_test

import (
	"bytes"
	"math"
	"reflect"
	"testing"

	"perigee/engine/base/codec"
)

func TestEqualDataGivesEqualBytes(t *testing.T) {
	numbers := map[string]int{"a": 1, "b": 2, "c": 3, "d": 4}
	for range 20 {
		if !bytes.Equal(codec.Encode(numbers), codec.Encode(numbers)) {
			t.Fatal("the order of a map reaches its bytes")
		}
	}
	if !bytes.Equal(codec.Encode([]int(nil)), codec.Encode([]int{})) {
		t.Error("a nil slice differs from an empty one")
	}
	if !bytes.Equal(codec.Encode(math.NaN()), codec.Encode(math.Float64frombits(0xfff8000000000123))) {
		t.Error("two NaNs differ")
	}
}

func TestValuesComeBackExactly(t *testing.T) {
	want := []codec.Value{{Kind: codec.Number, Number: 1.0 / 3}, {Kind: codec.Number, Number: math.Inf(-1)}, {Kind: codec.String, Text: "\x00\xff"}}
	var got []codec.Value
	err := codec.Decode(codec.Encode(want), &got)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTheHashLeavesOutNotes(t *testing.T) {
	plain := codec.Snapshot{Sim: []byte{1}, Scripts: []byte{2}}
	noted, changed := plain, plain
	noted.Notes = []byte{3}
	changed.Scripts = []byte{3}
	if noted.Hash() != plain.Hash() || changed.Hash() == plain.Hash() {
		t.Errorf("plain %x, with notes %x, changed %x", plain.Hash(), noted.Hash(), changed.Hash())
	}
}
