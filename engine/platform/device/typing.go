package device

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"perigee/engine/base/geom"
)

// inputMethod is the system's way to compose text, such as Chinese or accented letters. It runs only while a text field has the focus.
type inputMethod struct {
	composer     textinput.Composer
	caret        *geom.Rect
	running      bool
	broken       bool
	composing    string
	tookKeys     bool // since the last tick
	wasComposing bool // in the last tick
}

// TypeAt says where a text field's caret is, in device pixels, or with nil that no field has the focus.
func (r *Reader) TypeAt(caret *geom.Rect) { r.method.caret = caret }

func (r *Reader) pollText() {
	m := &r.method
	if m.caret == nil || m.broken {
		if m.running {
			m.composer.Cancel()
		}
		m.running, m.composing = false, ""
		r.typed = ebiten.AppendInputChars(r.typed)
		return
	}
	if !m.running {
		r.startInputMethod()
	}
	took, err := m.composer.Update()
	m.tookKeys = m.tookKeys || took
	if err != nil {
		m.broken = true
		r.warn(fmt.Errorf("the input method has failed, so only plain typing works: %w", err))
	}
}

func (r *Reader) startInputMethod() {
	m := &r.method
	m.running = true
	m.composer.OnNewSession = func() *textinput.SessionOptions {
		c := m.caret
		return &textinput.SessionOptions{CaretBounds: image.Rect(int(c.X), int(c.Y), int(c.X+c.W)+1, int(c.Y+c.H)+1)}
	}
	m.composer.OnComposition = func(c *textinput.Composition) { m.composing = c.Text() }
	m.composer.OnCommit = func(c *textinput.Commit) { r.typed = append(r.typed, []rune(c.Text())...) }
	m.composer.OnEndByUser = func() { r.Tap("escape") } // a phone's keyboard was closed, so the field lets go
}
