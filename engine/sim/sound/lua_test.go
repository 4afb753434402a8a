package sound_test

import (
	"testing"

	"perigee/engine/app/testkit"
)

func TestLua(t *testing.T) { testkit.LuaTests(t, "testdata/games") }
