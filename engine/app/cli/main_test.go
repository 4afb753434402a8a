package cli_test

import (
	"testing"

	"perigee/engine/app/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
