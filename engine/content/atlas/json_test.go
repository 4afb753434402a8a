package atlas_test

import (
	"fmt"
	"strings"
	"testing"
)

const dot = `{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}`

var atlases = map[string]string{
	`{"frames": {"z": {"frame": {"x": 1, "y": 1, "w": 2, "h": 1}}, "a": ` + dot + `}, "meta": {"image": "C:\\art\\A.png"}}`: "6 7|1",
	// Stored a quarter turn clockwise, as 1 2 / 5 6 / 9 10.
	`{"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 3, "h": 2}, "rotated": true, "pivot": {"x": 0, "y": 1}}]}`: "2 6 10/1 5 9",
	`{"frames": [{"frame": {"x": 2, "y": 0, "w": 2, "h": 1}, "rotated": true, "trimmed": true,
		"spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 1}, "sourceSize": {"w": 3, "h": 2}}]}`: "0 0 0/0 3 7",
	// Inner padding, and a frame that was trimmed to nothing.
	`{"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 3}, "spriteSourceSize": {"w": 2, "h": 1}, "sourceSize": {"w": 2, "h": 1}},
		{"frame": {"w": 0, "h": 0}, "sourceSize": {"w": 1, "h": 1}}]}`: "6 7|0",
	`{"textures": [{"image": "a.png", "frames": [` + dot + `]}, {"image": "a.png", "frames": [{"frame": {"x": 3, "y": 3, "w": 1, "h": 1}}]}]}`: "1|16",
	"\ufeff{\r\n\"frames\": [" + dot + `], "meta": {"frameTags": [{"name": "a", "direction": "pingpong", "repeat": "2"}],
		"layers": [{"cels": [{"data": "hit"}]}], "slices": [{"name": "pivot", "keys": [{"bounds": {"w": 1, "h": 1}}]}]}}`: "1",
}

func TestAnAtlasGivesWholeUprightFramesInItsOwnOrder(t *testing.T) {
	for text, want := range atlases {
		a, err := load("a.json", []byte(text))
		if got := reds(t, a, err); got != want {
			t.Errorf("got %s, want %s from %s", got, want, text)
		}
	}
}

func TestAnAtlasNamesItsAnimations(t *testing.T) {
	frames := `{"frames": {"run_10.png": ` + dot + `, "run_9.png": ` + dot + `, "logo.png": ` + dot + `}`
	for rest, want := range map[string]string{
		`}`: "run [1 0] true",
		`, "animations": {"show": ["logo.png", "run_10.png"]}}`:                                                         "show [2 0] true",
		`, "meta": {"frameTags": [{"name": "a", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"}]}}`: "a [2 1 0 1 2] false",
	} {
		a, err := load("a.json", []byte(frames+rest))
		if err != nil || len(a.Tags) != 1 {
			t.Fatalf("%s: %v, %v", want, a, err)
		}
		if got := fmt.Sprint(a.Tags[0].Name, " ", a.Tags[0].Frames(100), a.Tags[0].Loops()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestADamagedAtlasIsRefusedWithItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"frames\": [": "a.json:2: not whole JSON",
		`{"tiles": []}`:    `a.json:1: it has no "frames"`,
		"{\"frames\": [\n{\"frame\":\n{\"x\": \"left\"}}]}":                          `a.json:3: not an atlas: "frame.x" must be a whole number`,
		"{\"frames\": {\n\"b\": {\"frame\": {\"x\": 4, \"w\": 1, \"h\": 1}}}}":       `a.json:2: the frame "b" lies outside a.png, which is 4x4`,
		`{"frames": [{"frame": {"x": -9, "w": 0, "h": 0}}]}`:                         "has no size",
		`{"frames": [{"frame": {"w": 1, "h": 1}, "sourceSize": {"w": 99, "h": 1}}]}`: "image_side",
		`{"frames": [` + dot + `], "meta": {"image": "b.png"}}`:                      `"b.png" is missing`,
		`{"frames": [` + dot + `], "meta": {"frameTags": [{"name": "a", "to": 1}]}}`: `the tag "a" has frames 0 to 1`,
		`{"frames": [` + dot + `], "animations": {"a": ["b"]}}`:                      `has the frame "b"`,
	} {
		if _, err := load("a.json", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzJSON(f *testing.F) {
	for text := range atlases {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { wantSound(t, "a.json", data) })
}
