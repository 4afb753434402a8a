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
}

// Hash covers all simulation state.
func (s *Snapshot) Hash() uint64 {
	sum := sha256.New()
	sum.Write(s.Sim)
	sum.Write(s.Scripts)
	return binary.BigEndian.Uint64(sum.Sum(nil))
}

// Size returns its length in bytes.
func (s *Snapshot) Size() int { return len(s.Sim) + len(s.Scripts) + len(s.Notes) }
