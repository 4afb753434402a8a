package inspect_test

import (
	"fmt"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
)

func TestCheckFindsFaultsInCodeThatNeverRuns(t *testing.T) {
	game := testkit.Files{"main.lua": "function rules.never()\naudio.play('gone.wav')\nend", "unused.lua": "x ="}.Write(t, t.TempDir())
	project, err := testkit.NewEngine(t).Find(game, nil)
	testkit.Must(t, err)
	found := fmt.Sprint(inspect.Check(project, session.Choices{}).Faults)
	for _, want := range []string{`main.lua:2: audio.play: unknown asset "gone.wav"`, "unused.lua:1:"} {
		if !strings.Contains(found, want) {
			t.Errorf("%q is not in %s", want, found)
		}
	}
}
