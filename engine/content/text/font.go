// Package text shapes, wraps, measures and translates text. It needs no display, so layout is the same with and without a window.
package text

import (
	"math"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
)

// Font is one of the built-in typefaces.
type Font uint8

const (
	Regular Font = iota
	Bold
	Mono
)

// FontNames is indexed by Font.
var FontNames = []string{"regular", "bold", "mono"}

// LineHeight is the distance between lines of a built-in font, as a multiple of the text size.
const LineHeight = 1.3

// TTF returns the typeface's file.
func (f Font) TTF() []byte { return [...][]byte{gomedium.TTF, gobold.TTF, gomono.TTF}[min(f, Mono)] }

// Typeface returns the built-in typeface, whatever a game has defined.
func (f Font) Typeface() *Typeface { return builtIn()[min(f, Mono)] }

var builtIn = sync.OnceValue(func() (all [3]*Typeface) {
	for f := range Mono + 1 {
		all[f] = &Typeface{ID: FontNames[f], Own: Source{Face: &outlineFace{builtIn: f.TTF()}}, LineHeight: LineHeight, Baseline: 1}
	}
	all[Regular].Bold = all[Bold]
	return all
})

// Source is a face and the way to draw it.
type Source struct {
	Face
	// Crisp draws whole pixels with hard edges.
	Crisp bool
	// Pixels is the text size at which one pixel of the face is one on screen, or 0 if it has no such size.
	Pixels float64
}

// Typeface is a font as a game uses it. It must not change once text has been laid out in it.
type Typeface struct {
	ID  string
	Own Source
	// Fallbacks are tried in order for what Own lacks. The built-in fonts come after them.
	Fallbacks    []*Typeface
	Bold, Italic *Typeface // without one, markup thickens or slants the letters
	// LineHeight and Baseline are multiples of the text size. Baseline counts from the top of a line.
	LineHeight, Baseline float64
	MinSize              float64
	// In one of its Languages, it is drawn in place of the fonts that it Replaces, or of all if that is empty.
	Languages, Replaces []string
}

// NewTypeface returns a typeface with the face's own line spacing, or else with a given one.
func NewTypeface(id string, own Source, lineHeight float64) *Typeface {
	height, baseline := own.lines()
	if lineHeight > 0 {
		height, baseline = lineHeight, baseline+(lineHeight-height)/2
	}
	if own.Crisp && own.Pixels > 0 {
		height, baseline = max(1, math.Round(height*own.Pixels))/own.Pixels, math.Round(baseline*own.Pixels)/own.Pixels
	}
	return &Typeface{ID: id, Own: own, LineHeight: height, Baseline: baseline}
}

// SizeFor returns the size at which text is set when a size is asked for. A crisp font grows by whole multiples.
func (t *Typeface) SizeFor(size float64) float64 {
	size = max(size, t.MinSize)
	if t.Own.Crisp && t.Own.Pixels > 0 {
		return max(1, math.Round(size/t.Own.Pixels)) * t.Own.Pixels
	}
	return size
}

// sources returns every face to try for a letter. The last has them all. Pixel letters suit a crisp font better than smooth ones do.
func (t *Typeface) sources() []Source {
	all := []Source{t.Own}
	for _, fallback := range t.Fallbacks {
		all = append(all, fallback.Own)
	}
	if !t.Own.Crisp {
		all = append(all, Regular.Typeface().Own)
	}
	return append(all, Source{Face: lastResort{}, Crisp: true, Pixels: lastResortPixels})
}

// Fonts is the typefaces that a game and its mods define. A nil Fonts has only the built-in ones.
type Fonts struct {
	byID map[string]*Typeface
	// forLanguages lists those that have Languages. A later one wins.
	forLanguages []*Typeface
}

// Declare returns the typeface that Define fills in for an id, so that fonts can name each other in any order.
func (f *Fonts) Declare(id string) *Typeface {
	if f.byID == nil {
		f.byID = map[string]*Typeface{}
	}
	if f.byID[id] == nil {
		f.byID[id] = &Typeface{ID: id, Own: Regular.Typeface().Own, LineHeight: LineHeight, Baseline: 1}
	}
	return f.byID[id]
}

// Has reports whether an id has been declared.
func (f *Fonts) Has(id string) bool { return f.byID[id] != nil }

// Define adds a typeface.
func (f *Fonts) Define(t *Typeface) {
	declared := f.Declare(t.ID)
	*declared = *t
	if len(t.Languages) > 0 {
		f.forLanguages = append(f.forLanguages, declared)
	}
}

// Find returns the typeface with an id, or else a built-in one. A font defined with a built-in name takes its place.
// With both an id and Bold, it returns that font's bold companion if it has one.
func (f *Fonts) Find(id string, builtIn Font) *Typeface {
	if f == nil || len(f.byID) == 0 {
		return builtIn.Typeface()
	}
	t := f.byID[id]
	if t == nil {
		if named := f.byID[FontNames[min(builtIn, Mono)]]; named != nil {
			return named
		}
		if builtIn == Bold {
			t = f.byID[FontNames[Regular]]
		}
	}
	switch {
	case t == nil:
		return builtIn.Typeface()
	case builtIn == Bold && t.Bold != nil:
		return t.Bold
	}
	return t
}

// Shown is Find for drawing in a language, which may have a font of its own.
func (f *Fonts) Shown(id string, builtIn Font, language string) *Typeface {
	t := f.Find(id, builtIn)
	if f == nil {
		return t
	}
	for _, own := range slices.Backward(f.forLanguages) {
		if !slices.Contains(own.Languages, strings.ToLower(language)) {
			continue
		}
		if len(own.Replaces) == 0 || slices.Contains(own.Replaces, t.ID) || slices.Contains(own.Replaces, id) {
			return f.Find(own.ID, builtIn)
		}
	}
	return t
}
