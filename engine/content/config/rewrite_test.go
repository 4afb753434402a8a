package config

import (
	"strings"
	"testing"

	"perigee/engine/base/vfs"
)

func TestRewritingTuningChangesOnlyTheValues(t *testing.T) {
	const file = "\uFEFF# speed = 1\r\nspeed = 4.5 # m/s\r\n\"odd name\" = 'a#b'\r\na.b = 1\r\n\r\n[jump]  # [x]\r\n" +
		"high = { doc = \"value = 9, }\", choices = [1, 2, 3], value = 2 }\r\nspeed=true\r\n\r\n[jump.long]\r\nvalue = 1e2\r\ndoc = \"\"\"\r\nvalue = 3\"\"\"\r\n"
	values := map[string]any{"speed": 5.0, "odd name": `say "hi"`, "a.b": 0.25, "jump.high": 3.0, "jump.speed": false, "jump.long": 7.0}
	want := strings.NewReplacer("4.5", "5.0", "'a#b'", `"say \"hi\""`, "a.b = 1", "a.b = 0.25", "value = 2", "value = 3", "=true", "=false", "1e2", "7").Replace(file)
	got, err := RewriteTuning(vfs.NewFile("tuning.toml", []byte(file)), values, Limits{TOMLBytes: 1 << 16, TOMLNesting: 16})
	if err != nil || string(got) != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}
