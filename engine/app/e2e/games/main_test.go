package games_test

import (
	"testing"

	"perigee/engine/app/testkit"
)

func TestMain(m *testing.M) {
	testkit.PadHeap(264)
	m.Run()
}
