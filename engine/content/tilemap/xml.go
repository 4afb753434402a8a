package tilemap

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
)

const (
	deepestNesting = 64
	// largest bounds every number in a map, so that sums of them stay exact.
	largest = 1e9
)

// element is one XML element or JSON object, with its file and line for errors.
type element struct {
	name, file string
	line       int
	attrs      map[string]string
	children   []*element
	text       string
	source     string // the element as it is in the file
}

// refusal is a panic value that Load turns into an error. With it, reading an attribute takes one line and no error check.
type refusal struct{ *fault.Error }

func (e *element) refuse(format string, args ...any) {
	panic(refusal{fault.At(e.file, e.line, format, args...)})
}

// catch is deferred to turn a refusal into an error.
func catch(err *error) {
	if thrown := recover(); thrown != nil {
		refused, ok := thrown.(refusal)
		if !ok {
			panic(thrown)
		}
		*err = refused.Error
	}
}

// tolerate runs a part of the reading that a map can do without, and returns its refusal.
func tolerate(read func()) (err error) {
	defer catch(&err)
	read()
	return nil
}

func inRange(numbers ...float64) bool {
	return !slices.ContainsFunc(numbers, func(n float64) bool { return !(math.Abs(n) <= largest) })
}

// parse reads one of Tiled's files, in XML or JSON.
func parse(f *vfs.File) (*element, error) {
	return vfs.Derive(f, "tiled", func() (e *element, err error) {
		text, err := f.Text()
		if err != nil {
			return nil, err
		} else if !isJSON(text) {
			return parseText(f.Shown, text)
		}
		defer catch(&err)
		e = fromTiledJSON(parseJSON(f.Shown, text))
		e.source = text
		return e, nil
	})
}

func parseText(file, text string) (*element, error) {
	type opened struct {
		*element
		start int64
		text  []byte
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is UTF-8 by now
	stack := []opened{{element: &element{}}}
	for {
		line, _ := decoder.InputPos()
		start := decoder.InputOffset()
		token, err := decoder.Token()
		if err == io.EOF {
			break
		} else if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, fault.At(file, syntax.Line, "the file is cut short or is not XML: %s", syntax.Msg)
		} else if err != nil {
			return nil, fault.At(file, line, "%v", err)
		}
		top := &stack[len(stack)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if len(stack) > deepestNesting {
				return nil, fault.At(file, line, "elements are nested more than %d deep", deepestNesting)
			}
			e := &element{name: token.Name.Local, file: file, line: line, attrs: map[string]string{}}
			for _, attr := range token.Attr {
				e.attrs[attr.Name.Local] = attr.Value
			}
			top.children = append(top.children, e)
			stack = append(stack, opened{element: e, start: start})
		case xml.CharData:
			top.text = append(top.text, token...)
		case xml.EndElement:
			top.element.text, top.source = string(top.text), text[top.start:decoder.InputOffset()]
			stack = stack[:len(stack)-1]
		}
	}
	switch roots := stack[0].children; len(roots) {
	case 0:
		return nil, fault.At(file, 1, "the file is empty, or is not XML or JSON")
	case 1:
		return roots[0], nil
	default:
		return nil, fault.At(file, roots[1].line, "there is more after the end of <%s>", roots[0].name)
	}
}

func (e *element) child(name string) *element {
	for _, child := range e.children {
		if child.name == name {
			return child
		}
	}
	return nil
}

func (e *element) all(name string) (found []*element) {
	for _, child := range e.children {
		if child.name == name {
			found = append(found, child)
		}
	}
	return found
}

func (e *element) want(attr, what string) {
	e.refuse("%s of <%s> must be %s, not %q", attr, e.name, what, fault.Shorten(e.attrs[attr], 40))
}

func (e *element) number(attr string, absent float64) float64 {
	text, given := e.attrs[attr]
	if !given {
		return absent
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !inRange(n) {
		e.want(attr, "a number between -1e9 and 1e9")
	}
	return n
}

// whole reads a whole number. If the default, absent, is below least, the attribute is required.
func (e *element) whole(attr string, absent, least int) int {
	n := e.number(attr, float64(absent))
	if n != math.Trunc(n) || n < float64(least) {
		e.want(attr, "a whole number of at least "+strconv.Itoa(least))
	}
	return portable.Int(n)
}

func (e *element) pair(x, y string, absent float64) geom.Vec {
	return geom.Vec{X: e.number(x, absent), Y: e.number(y, absent)}
}

func (e *element) flag(attr string, absent bool) bool {
	text, given := e.attrs[attr]
	if !given {
		return absent
	}
	on, err := strconv.ParseBool(text)
	if err != nil {
		e.want(attr, "true or false")
	}
	return on
}

// class reads the attribute that Tiled 1.9 calls class, and the versions before and after it call type.
func (e *element) class() string { return cmp.Or(e.attrs["class"], e.attrs["type"]) }

// color reads Tiled's #RRGGBB or #AARRGGBB.
func (e *element) color(attr string, absent geom.Color) geom.Color {
	digits := strings.TrimPrefix(e.attrs[attr], "#")
	if digits == "" {
		return absent
	} else if len(digits) == 8 {
		digits = digits[2:] + digits[:2]
	}
	color, ok := geom.ParseColor("#" + digits)
	if !ok {
		e.want(attr, "a colour such as #ff8800")
	}
	return color
}
