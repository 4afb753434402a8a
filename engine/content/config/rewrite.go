package config

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
)

// RewriteTuning returns a tuning file with new values, by dotted name. Every other byte stays: comments, order and line ends.
func RewriteTuning(f *vfs.File, values map[string]any, limits Limits) ([]byte, error) {
	tunables, err := ReadTuning(f, limits)
	if err != nil {
		return nil, err
	}
	data, err := f.Bytes()
	if err != nil || !utf8.Valid(data) {
		return nil, errors.Join(err, fault.At(f.Shown, 1, "only a file in UTF-8 can be written back"))
	}
	text, done := string(data), 0
	for _, t := range tunables {
		v, changed := values[t.Name()]
		if !changed {
			continue
		}
		if err := t.Check(v); err != nil {
			return nil, fault.From(err, f.Shown)
		}
		spans := valueSpans(text)
		span, found := spans[strings.Join(append(slices.Clip(t.Key), "value"), "\x00")]
		if !found {
			span = spans[strings.Join(t.Key, "\x00")]
		}
		text, done = text[:span[0]]+literal(v, text[span[0]:span[1]])+text[span[1]:], done+1
	}
	if done < len(values) {
		return nil, fault.At(f.Shown, 0, "a tunable that was changed is no longer in the file")
	}
	_, err = ReadTuning(vfs.NewFile(f.Shown, []byte(text)), limits)
	return []byte(text), err
}

// literal formats a value in the same style as the text that it replaces.
func literal(v any, old string) string {
	if n, isNumber := v.(float64); isNumber {
		if n == math.Trunc(n) && strings.Contains(old, ".") {
			return strconv.FormatFloat(n, 'f', 1, 64)
		}
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	line, _ := toml.Marshal(map[string]any{"v": v}) // a string or a boolean
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

// valueSpans finds where each value is in TOML that is known to be valid. The library keeps no offsets.
func valueSpans(text string) map[string][2]int {
	s := spanFinder{text: text, at: len(text) - len(strings.TrimPrefix(text, "\uFEFF")), spans: map[string][2]int{}}
	var table []string
	for s.skip(); s.at < len(text); s.skip() {
		if text[s.at] == '[' {
			s.at++
			table = s.key(']')
		} else {
			s.value(slices.Concat(table, s.key('=')))
		}
	}
	return s.spans
}

type spanFinder struct {
	text  string
	at    int
	spans map[string][2]int
}

// skip passes over spaces, commas and comments.
func (s *spanFinder) skip() {
	for s.at < len(s.text) && strings.IndexByte(" \t\r\n,#", s.text[s.at]) >= 0 {
		if s.text[s.at] == '#' {
			s.at = skipLiteral(s.text, s.at)
		} else {
			s.at++
		}
	}
}

// key reads up to a closing character, and lets the library make sense of the quotes and dots.
func (s *spanFinder) key(closer byte) []string {
	start := s.at
	for s.at < len(s.text) && s.text[s.at] != closer {
		if s.text[s.at] == '"' || s.text[s.at] == '\'' {
			s.at = skipLiteral(s.text, s.at)
		} else {
			s.at++
		}
	}
	meta, _ := toml.Decode(fmt.Sprintf("%s = 0", s.text[start:s.at]), new(map[string]any))
	s.at++
	if len(meta.Keys()) == 0 {
		return nil
	}
	return meta.Keys()[len(meta.Keys())-1]
}

func (s *spanFinder) value(key []string) {
	s.skip()
	if s.at >= len(s.text) {
		return
	}
	start := s.at
	switch opener := s.text[s.at]; opener {
	case '"', '\'':
		s.at = skipLiteral(s.text, s.at)
	case '{', '[':
		s.at++
		for s.skip(); s.at < len(s.text) && s.text[s.at] != '}' && s.text[s.at] != ']'; s.skip() {
			if opener == '{' {
				s.value(slices.Concat(key, s.key('=')))
			} else {
				s.value(nil)
			}
		}
		s.at++
	default:
		s.at++
		for s.at < len(s.text) && strings.IndexByte(" \t\r\n,#]}", s.text[s.at]) < 0 {
			s.at++
		}
	}
	s.spans[strings.Join(key, "\x00")] = [2]int{start, s.at}
}
