// Package config reads the TOML files: engine.toml, game.toml and tuning.toml.
// It checks keys and types itself, since the library's checks ignore case and give no line.
package config

import (
	"errors"
	"strings"

	"github.com/BurntSushi/toml"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
)

// Document is a parsed TOML file that knows the line of each key.
type Document struct {
	Root map[string]any
	// Unknown, if set, is called for each unknown key, which is then not an error.
	Unknown func(*fault.Error)

	file      string
	firstLine int
	meta      toml.MetaData
	top       map[string]toml.Primitive
}

// Read parses a TOML file.
func Read(f *vfs.File, limits Limits) (*Document, error) {
	if f.Size > int64(limits.TOMLBytes) {
		return nil, fault.At(f.Shown, 1, "%s", fault.OverLimit("the file is too large", "toml_bytes", limits.TOMLBytes))
	}
	text, err := f.Text()
	if err != nil {
		return nil, err
	}
	return Parse(f.Shown, 1, text, limits)
}

// Parse parses TOML that begins at firstLine of a file.
func Parse(file string, firstLine int, text string, limits Limits) (*Document, error) {
	if len(text) > limits.TOMLBytes {
		return nil, fault.At(file, firstLine, "%s", fault.OverLimit("the TOML is too large", "toml_bytes", limits.TOMLBytes))
	}
	if at := tooDeep(text, limits.TOMLNesting); at >= 0 {
		line := firstLine + strings.Count(text[:at], "\n")
		return nil, fault.At(file, line, "%s", fault.OverLimit("nested too deeply", "toml_nesting", limits.TOMLNesting))
	}
	d := &Document{file: file, firstLine: firstLine, Root: map[string]any{}}
	meta, err := toml.Decode(text, &d.top)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		line := max(1, syntax.Position.Line)
		hint := Pasted(text, line, "#")
		if strings.Contains(syntax.Message, `'\`) && (strings.Contains(syntax.Message, "escape") || strings.Contains(syntax.Message, "hexadecimal")) {
			hint = `; write a path with "/", or a backslash as \\`
		}
		return nil, fault.At(file, firstLine-1+line, "%s%s", syntax.Message, hint)
	} else if err != nil {
		return nil, fault.From(err, file)
	}
	d.meta = meta
	for key, primitive := range d.top {
		var v any
		if err := meta.PrimitiveDecode(primitive, &v); err != nil {
			return nil, fault.From(err, file)
		}
		d.Root[key] = v
	}
	return d, nil
}

// Errorf returns a fault at the line of a key.
func (d *Document) Errorf(key []string, format string, args ...any) *fault.Error {
	return fault.At(d.file, d.Line(key), format, args...)
}

// lineProbe refuses every value: an error is the only place where the library tells a key's line.
type lineProbe struct{}

func (*lineProbe) UnmarshalTOML(any) error { return errors.ErrUnsupported }

// Line returns the line of a key, or else of the nearest table around it.
func (d *Document) Line(key []string) int {
	line, table := 1, d.top
	for _, part := range key {
		primitive, ok := table[part]
		if !ok {
			break
		}
		if probe, ok := errors.AsType[toml.ParseError](d.meta.PrimitiveDecode(primitive, &lineProbe{})); ok {
			line = max(line, probe.Position.Line)
		}
		table = nil
		if d.meta.PrimitiveDecode(primitive, &table) != nil {
			break
		}
	}
	return d.firstLine - 1 + line
}

// Keys returns every key in the order of the file.
func (d *Document) Keys() []toml.Key { return d.meta.Keys() }

// tooDeep returns the offset at which nesting passes the limit, or -1. The parser's memory grows with the square of the depth.
func tooDeep(text string, limit int) int {
	depth, dots := 0, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(0, depth-1)
		case '.':
			dots++
		case '\n', ',', '=':
			dots = 0
		case '#', '"', '\'':
			i = skipLiteral(text, i) - 1
		}
		if depth+dots > limit {
			return i
		}
	}
	return -1
}

// skipLiteral returns the offset just past the string or comment that starts at text[at].
func skipLiteral(text string, at int) int {
	closer := text[at : at+1]
	if triple := strings.Repeat(closer, 3); closer != "#" && strings.HasPrefix(text[at:], triple) {
		closer = triple
	}
	for i := at + len(closer); i < len(text); i++ {
		switch {
		case text[i] == '\n' && len(closer) == 1:
			return i
		case text[i] == '\\' && closer[0] == '"':
			i++
		case closer != "#" && strings.HasPrefix(text[i:], closer):
			for len(closer) == 3 && strings.HasPrefix(text[i+1:], closer) {
				i++ // a long string may end in quotes of its own
			}
			return i + len(closer)
		}
	}
	return len(text)
}
