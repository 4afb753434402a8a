package codec

import (
	"crypto/sha256"
	"encoding/binary"
)

// Snapshot is all that a game needs to go on.
type Snapshot struct {
	Sim     Raw
	Scripts Raw
	// Notes holds what is saved but is not simulation state. The hash leaves it out.
	Notes Raw
	// Objects are what the other parts refer to by number.
	Objects []Object `cbor:",omitempty"`
}

// Hash covers all simulation state.
func (s *Snapshot) Hash() uint64 {
	sum := sha256.New()
	sum.Write(s.Sim)
	sum.Write(s.Scripts)
	for _, object := range s.Objects {
		if !object.Aside {
			sum.Write(object.Head)
		}
	}
	return binary.BigEndian.Uint64(sum.Sum(nil))
}

// Size returns its length in bytes.
func (s *Snapshot) Size() int { return s.SizeAfter(&Snapshot{}) }

// SizeAfter is Size without the pages that it shares with an earlier snapshot.
func (s *Snapshot) SizeAfter(earlier *Snapshot) int {
	return len(s.Sim) + len(s.Scripts) + len(s.Notes) + objectBytes(s.Objects, earlier.Objects)
}
