package games_test

import (
	"runtime"
	"testing"
)

// TestMain makes the heap look larger, so that the garbage collector runs less often among so many small games. The block takes no real memory.
func TestMain(m *testing.M) {
	defer runtime.KeepAlive(make([]byte, 200<<20))
	m.Run()
}
