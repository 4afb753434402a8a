package config

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
)

// Tunable is one value of tuning.toml.
type Tunable struct {
	Key     []string
	Value   any      `toml:"value"` // a float64, bool or string
	Min     *float64 `toml:"min"`
	Max     *float64 `toml:"max"`
	Choices []any    `toml:"choices"`
	Doc     string   `toml:"doc"`
	Setting bool     `toml:"setting"` // players may change it
	// Whole is set when its value and range are all written with no decimal point.
	Whole bool
}

// Name returns the dotted name.
func (t Tunable) Name() string { return strings.Join(t.Key, ".") }

// ReadTuning returns the tunables of a file, which may be nil, in its order.
func ReadTuning(f *vfs.File, limits Limits) ([]Tunable, error) {
	if f == nil {
		return nil, nil
	}
	return vfs.Derive(f, limits.CacheKey("tuning"), func() ([]Tunable, error) {
		d, err := Read(f, limits)
		if err != nil {
			return nil, err
		}
		var tunables []Tunable
		seen := map[string]bool{}
		for _, full := range d.Keys() {
			key, v := leaf(d.Root, full)
			if name := strings.Join(key, "\x00"); key != nil && !seen[name] {
				seen[name] = true
				t, err := d.tunable(key, v)
				if err != nil {
					return nil, err
				}
				tunables = append(tunables, t)
			}
		}
		return tunables, nil
	})
}

// leaf returns the tunable that a key is, or is part of. The key of a group gives nil.
func leaf(table map[string]any, key []string) ([]string, any) {
	for i, part := range key {
		inner, isTable := table[part].(map[string]any)
		_, hasDoc := inner["doc"].(string)
		if !isTable || inner["value"] != nil || hasDoc {
			return key[:i+1], table[part]
		}
		table = inner
	}
	return nil, nil
}

func (d *Document) tunable(key []string, v any) (Tunable, error) {
	t := Tunable{Key: key, Value: v}
	if _, described := v.(map[string]any); described {
		t.Value = nil
		if err := d.decode(key, v, reflect.ValueOf(&t).Elem(), ""); err != nil {
			return t, err
		}
		t.Whole = !slices.ContainsFunc([]string{"value", "min", "max"}, func(part string) bool {
			_, whole := v.(map[string]any)[part].(int64)
			return !whole
		})
		if t.Value == nil {
			return t, d.Errorf(key, "%s has no value", t.Name())
		}
	}
	for i, choice := range t.Choices {
		t.Choices[i] = plain(choice)
	}
	written := t.Value
	t.Value = plain(written)
	if t.Value == nil {
		return t, d.Errorf(key, "%s must be a finite number, true, false or text, not %s", t.Name(), Describe(written))
	}
	if _, isNumber := t.Value.(float64); !isNumber && (t.Min != nil || t.Max != nil) {
		return t, d.Errorf(key, "%s has a range, so it must be a number, not %s", t.Name(), Describe(written))
	}
	if err := t.Check(t.Value); err != nil {
		return t, d.Errorf(key, "%v", err)
	}
	return t, nil
}

func plain(v any) any {
	switch v.(type) {
	case bool, string:
		return v
	}
	if n, ok := Number(v); ok {
		return n
	}
	return nil
}

// Check refuses a value that the tunable cannot take.
func (t Tunable) Check(v any) error {
	n, isNumber := v.(float64)
	switch {
	case reflect.TypeOf(plain(v)) != reflect.TypeOf(t.Value):
	case len(t.Choices) > 0 && !slices.Contains(t.Choices, v):
	case isNumber && (t.Min != nil && n < *t.Min || t.Max != nil && n > *t.Max):
	default:
		return nil
	}
	return fmt.Errorf("%s must be %s, not %s", t.Name(), t.Range(), Describe(v))
}

// Step returns what a slider should move the tunable by, or 0 to let the slider choose.
func (t Tunable) Step() float64 {
	if t.Whole && *t.Max-*t.Min > 1 {
		return max(1, math.Pow10(portable.Int(portable.Log10((*t.Max-*t.Min)/20))))
	}
	return 0
}

// Range describes the values that the tunable accepts.
func (t Tunable) Range() string {
	switch {
	case len(t.Choices) > 0:
		choices := make([]string, len(t.Choices))
		for i, choice := range t.Choices {
			choices[i] = Describe(choice)
		}
		return "one of " + strings.Join(choices, ", ")
	case t.Min != nil && t.Max != nil:
		return fmt.Sprintf("from %v to %v", *t.Min, *t.Max)
	case t.Min != nil:
		return fmt.Sprintf("at least %v", *t.Min)
	case t.Max != nil:
		return fmt.Sprintf("at most %v", *t.Max)
	}
	switch t.Value.(type) {
	case bool:
		return "true or false"
	case float64:
		return "a number"
	}
	return "text"
}

// Parse reads a value for the tunable as typed on a command line.
func (t Tunable) Parse(text string) (any, error) {
	var v any = text
	switch t.Value.(type) {
	case bool:
		if text == "true" || text == "false" {
			v = text == "true"
		}
	case float64:
		if n, err := strconv.ParseFloat(text, 64); err == nil {
			v = n
		}
	}
	return v, t.Check(v)
}
