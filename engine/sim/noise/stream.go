package noise

import (
	"hash/fnv"
	"math"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

// StreamKind names a stream among a snapshot's objects, and in scripts.
const StreamKind = "Stream"

// Stream is random numbers that nothing else draws from.
type Stream struct{ geom.Rand }

// NewStream returns the stream of a seed.
func NewStream(seed uint64) *Stream { return &Stream{geom.Rand(seed)} }

func (*Stream) Kind() string   { return StreamKind }
func (*Stream) String() string { return "random stream" }

// Below returns a whole number from 0 up to, but not including, a count.
func (s *Stream) Below(count float64) float64 { return math.Floor(s.Float() * count) }

// Keep saves the stream.
func (s *Stream) Keep() codec.Object {
	return codec.Object{Kind: StreamKind, Head: codec.Encode(s.Rand)}
}

// RestoreStream reads what Keep returned.
func RestoreStream(object codec.Object) (*Stream, error) {
	s := &Stream{}
	return s, codec.Decode(object.Head, &s.Rand)
}

// SeedOfNumber returns a seed that is unlike those of the numbers near it.
func SeedOfNumber(n float64) uint64 { return geom.Mix(portable.Bits(n + 0)) }

// SeedOfText returns the seed of a text.
func SeedOfText(text string) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(text))
	return geom.Mix(sum.Sum64())
}
