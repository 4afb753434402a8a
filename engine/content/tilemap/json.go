package tilemap

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"sort"
	"strings"

	"perigee/engine/base/fault"
)

// jsonValue is a part of a valid JSON file that knows its line. What is inside it is decoded only when it is asked for.
type jsonValue struct {
	*jsonFile
	start, end, depth int
}

type jsonFile struct {
	name   string
	data   []byte
	breaks []int // the offset of each line's end
}

// jsonObject is the members of an object, without those that are null.
type jsonObject map[string]jsonValue

func isJSON(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

func parseJSON(name, text string) jsonValue {
	f := &jsonFile{name: name, data: []byte(text)}
	for at, b := range f.data {
		if b == '\n' {
			f.breaks = append(f.breaks, at)
		}
	}
	if strings.TrimSpace(text) == "" {
		f.at(0).refuse("the file is empty")
	}
	if syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal(f.data, new(struct{}))); broken {
		f.at(int(syntax.Offset)-1).refuse("the file is cut short or is not JSON: %v", syntax)
	}
	return jsonValue{f, len(text) - len(strings.TrimLeft(text, " \t\r\n")), len(text), 0}
}

// at returns an empty element, to refuse or warn about an offset with.
func (f *jsonFile) at(offset int) *element {
	return &element{file: f.name, line: 1 + sort.SearchInts(f.breaks, offset)}
}

func (v jsonValue) place() *element { return v.at(v.start) }

func (v jsonValue) raw() []byte { return v.data[v.start:v.end] }

// is reports whether the value is present, and starts with a character.
func (v jsonValue) is(first byte) bool { return v.jsonFile != nil && v.data[v.start] == first }

// text returns a string's content, or any other value as it is written. An absent value is "".
func (v jsonValue) text() (text string) {
	if v.jsonFile == nil {
		return ""
	} else if !v.is('"') {
		return string(v.raw())
	}
	v.into(&text)
	return text
}

// into decodes the value, if it is present.
func (v jsonValue) into(target any) {
	if v.jsonFile == nil {
		return
	}
	err := json.Unmarshal(v.raw(), target)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		v.at(v.start+int(wrong.Offset)-1).refuse("%s", strings.TrimSpace(wrong.Field+" cannot be this "+fault.Shorten(wrong.Value, 40)))
	} else if err != nil {
		v.place().refuse("%v", err)
	}
}

// parts visits what is in an object or an array. An array's keys are empty.
func (v jsonValue) parts(opening byte, what string) iter.Seq2[string, jsonValue] {
	return func(yield func(string, jsonValue) bool) {
		if v.jsonFile == nil {
			return
		} else if !v.is(opening) {
			v.place().refuse("expected %s, and found %s", what, fault.Shorten(string(v.raw()), 40))
		} else if v.depth > deepestNesting {
			v.place().refuse("values are nested more than %d deep", deepestNesting)
		}
		decoder := json.NewDecoder(bytes.NewReader(v.raw())) // it meets no errors, since the file is valid
		decoder.Token()
		var raw json.RawMessage
		for decoder.More() {
			var key string
			if opening == '{' {
				token, _ := decoder.Token()
				key, _ = token.(string)
			}
			if decoder.Decode(&raw) != nil {
				return
			}
			end := v.start + int(decoder.InputOffset())
			if !yield(key, jsonValue{v.jsonFile, end - len(raw), end, v.depth + 1}) {
				return
			}
		}
	}
}

func (v jsonValue) items() iter.Seq2[string, jsonValue] { return v.parts('[', "a list") }

func (v jsonValue) members() jsonObject {
	members := jsonObject{}
	for key, member := range v.parts('{', "an object") {
		if !member.is('n') {
			members[key] = member
		}
	}
	return members
}

// element returns an object as an element, whose attributes are its strings, numbers and booleans.
func (v jsonValue) element(name string) (*element, jsonObject) {
	e, members := v.place(), v.members()
	e.name, e.attrs = name, make(map[string]string, len(members))
	for key, member := range members {
		if !member.is('{') && !member.is('[') {
			e.attrs[key] = member.text()
		}
	}
	return e, members
}
