package input

import (
	"maps"
	"slices"
	"strings"
)

// Typing is what the keyboard gave a text field in one tick.
type Typing struct {
	Strokes []Stroke `cbor:",omitempty"`
	// Composing is the text that an input method shows before it is confirmed.
	Composing string `cbor:",omitempty"`
}

// Stroke is some text, or else a key that edits.
type Stroke struct {
	Text  string `cbor:",omitempty"`
	Key   string `cbor:",omitempty"` // one of editKeys, or SelectAll, or Cut
	Shift bool   `cbor:",omitempty"`
	Word  bool   `cbor:",omitempty"` // it moves or deletes by a word
}

// The keys of strokes that are not controls.
const (
	SelectAll = "select_all"
	Cut       = "cut"
)

const (
	// A held key repeats after this many ticks, then every so many.
	keyDelay = 24
	keyEvery = 2
	// mostTyped bounds the text of one stroke, in bytes. No field holds more.
	mostTyped = 1 << 14
)

var (
	// editKeys are in the order in which they apply within a tick. The first four repeat.
	editKeys     = []string{"backspace", "delete", "left", "right", "home", "end", "enter", "numpadenter", "tab", "escape"}
	shortcutKeys = []string{"a", "c", "v", "x", "insert"}
	// movingKeys still move the focus while a field has it.
	movingKeys  = []string{"up", "down", "pageup", "pagedown"}
	watchedKeys = slices.Concat(editKeys, shortcutKeys)
)

// Clipboard holds copied text.
type Clipboard interface {
	Read() string
	Write(text string)
}

// MemoryClipboard is a Clipboard that no other program shares.
type MemoryClipboard struct{ Text string }

func (c *MemoryClipboard) Read() string      { return c.Text }
func (c *MemoryClipboard) Write(text string) { c.Text = text }

// Typist gives the keyboard to a text field while one has the focus. Its zero value has a clipboard of its own.
type Typist struct {
	Clipboard Clipboard

	heldFor map[string]int  // ticks, or -1 for a key that went down before the field had the focus
	taken   map[string]bool // these reach no action until they are released
}

// Take returns what is left for actions and what was typed, for a screen that may be taking text. Selected is what a copy would copy.
func (t *Typist) Take(h Hardware, typing bool, selected string) (Hardware, *Typing) {
	if t.heldFor == nil {
		t.heldFor, t.taken = map[string]int{}, map[string]bool{}
	}
	if t.Clipboard == nil {
		t.Clipboard = &MemoryClipboard{}
	}
	t.count(h, typing && !h.KeysComposed)
	var typed Typing
	if typing {
		typed = Typing{t.strokes(h, selected), h.Composing}
		for control := range h.Held {
			if DeviceOf(control) == Keyboard && (h.KeysComposed || !slices.Contains(movingKeys, control)) {
				t.taken[control] = true
			}
		}
	}
	if len(t.taken) > 0 {
		maps.DeleteFunc(t.taken, func(control string, _ bool) bool { return h.Held[control] == 0 })
		h.Held = maps.Clone(h.Held)
		maps.DeleteFunc(h.Held, func(control string, _ float64) bool { return t.taken[control] })
	}
	if len(typed.Strokes) == 0 && typed.Composing == "" {
		return h, nil
	}
	return h, &typed
}

func (t *Typist) count(h Hardware, counting bool) {
	for _, key := range watchedKeys {
		switch {
		case h.Held[key] == 0:
			delete(t.heldFor, key)
		case !counting:
			t.heldFor[key] = -1
		case t.heldFor[key] >= 0:
			t.heldFor[key]++
		}
	}
}

func (t *Typist) strokes(h Hardware, selected string) (strokes []Stroke) {
	pressed := func(key string) bool { return t.heldFor[key] == 1 }
	shift, alt := h.Held["shift"] > 0, h.Held["alt"] > 0
	shortcut := h.Command || h.Held["control"] > 0 && !alt // Windows reports AltGr, which types, as Control and Alt
	text := h.Typed
	switch {
	case shortcut && pressed("v") || shift && pressed("insert"):
		text += strings.TrimRight(strings.ReplaceAll(t.Clipboard.Read(), "\r\n", "\n"), "\n")
	case shortcut && pressed("a"):
		strokes = append(strokes, Stroke{Key: SelectAll})
	case shortcut && (pressed("c") || pressed("x")) && selected != "":
		t.Clipboard.Write(selected)
		if pressed("x") {
			strokes = append(strokes, Stroke{Key: Cut})
		}
	}
	if text != "" {
		strokes = append(strokes, Stroke{Text: strings.ToValidUTF8(text[:min(len(text), mostTyped)], "")})
	}
	for i, key := range editKeys {
		repeats := i < 4 && t.heldFor[key] > keyDelay && t.heldFor[key]%keyEvery == 0
		if pressed(key) || repeats {
			strokes = append(strokes, Stroke{Key: strings.TrimPrefix(key, "numpad"), Shift: shift, Word: shortcut || alt})
		}
	}
	return strokes
}

// keyOfCharacter gives the keys that a test or a bot can write as characters.
var keyOfCharacter = map[rune]string{'\n': "enter", '\b': "backspace", '\t': "tab"}

// StrokesOf returns the strokes that type a text, with the keys of keyOfCharacter.
func StrokesOf(text string) (strokes []Stroke) {
	text = strings.ToValidUTF8(text, "")
	for text != "" {
		end := strings.IndexFunc(text, func(r rune) bool { return keyOfCharacter[r] != "" })
		if end < 0 {
			return append(strokes, Stroke{Text: text})
		}
		if end > 0 {
			strokes = append(strokes, Stroke{Text: text[:end]})
		}
		strokes, text = append(strokes, Stroke{Key: keyOfCharacter[rune(text[end])]}), text[end+1:]
	}
	return strokes
}
