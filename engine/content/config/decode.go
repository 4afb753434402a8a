package config

import (
	"cmp"
	"encoding"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
)

// Decode fills a struct from the document, by `toml` tags. Numbers may carry `min` and `max` tags.
func (d *Document) Decode(into any) error {
	return d.decode(nil, d.Root, reflect.ValueOf(into).Elem(), "")
}

func (d *Document) decode(key []string, from any, into reflect.Value, tag reflect.StructTag) error {
	wrong := func(want string) error {
		return d.Errorf(key, "%s must be %s, not %s", strings.Join(key, "."), want, Describe(from))
	}
	if into.Type() == reflect.TypeFor[geom.Color]() {
		text, _ := from.(string)
		color, ok := geom.ParseColor(text)
		if !ok {
			return wrong(`a colour such as "#203040"`)
		}
		into.SetUint(uint64(color))
		return nil
	}
	if short, hasShortForm := into.Addr().Interface().(encoding.TextUnmarshaler); hasShortForm {
		if text, isText := from.(string); isText {
			return short.UnmarshalText([]byte(text))
		}
	}
	if tables, ok := from.([]map[string]any); ok && into.Kind() == reflect.Slice { // written as [[name]]
		var items []any
		for _, table := range tables {
			items = append(items, table)
		}
		from = items
	}
	switch into.Kind() {
	case reflect.Interface:
		into.Set(reflect.ValueOf(from))
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return d.decode(key, from, into.Elem(), tag)
	case reflect.Bool, reflect.String:
		if reflect.TypeOf(from).Kind() != into.Kind() {
			return wrong(map[reflect.Kind]string{reflect.Bool: "true or false", reflect.String: "text in quotes"}[into.Kind()])
		}
		into.Set(reflect.ValueOf(from))
	case reflect.Int, reflect.Int64, reflect.Float64:
		n, ok := Number(from)
		if !ok {
			return wrong("a finite number")
		}
		if into.CanInt() && n != math.Trunc(n) {
			return wrong("a whole number")
		}
		least, most := cmp.Or(tag.Get("min"), "-1e15"), cmp.Or(tag.Get("max"), "1e15")
		if n < tagNumber(least) || n > tagNumber(most) {
			return wrong(fmt.Sprintf("from %s to %s", least, most))
		}
		into.Set(reflect.ValueOf(n).Convert(into.Type()))
	case reflect.Slice:
		items, ok := from.([]any)
		if !ok {
			return wrong("a list in [brackets]")
		}
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		for i, item := range items {
			if err := d.decode(key, item, into.Index(i), tag); err != nil {
				return err
			}
		}
	default:
		table, ok := from.(map[string]any)
		if !ok {
			return wrong("a table")
		}
		return d.decodeTable(key, table, into)
	}
	return nil
}

func (d *Document) decodeTable(key []string, table map[string]any, into reflect.Value) error {
	fields := map[string]reflect.StructField{}
	if into.Kind() == reflect.Map {
		into.Set(reflect.MakeMap(into.Type()))
	} else {
		for _, field := range reflect.VisibleFields(into.Type()) {
			if name := field.Tag.Get("toml"); name != "" {
				fields[name] = field
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(table)) {
		inner := append(slices.Clip(key), name)
		if into.Kind() == reflect.Map {
			item := reflect.New(into.Type().Elem()).Elem()
			if err := d.decode(inner, table[name], item, ""); err != nil {
				return err
			}
			into.SetMapIndex(reflect.ValueOf(name), item)
		} else if field, known := fields[name]; known {
			if err := d.decode(inner, table[name], into.FieldByIndex(field.Index), field.Tag); err != nil {
				return err
			}
		} else {
			unknown := d.Errorf(inner, "%s", fault.Unknown("key", name, slices.Collect(maps.Keys(fields))))
			if d.Unknown == nil {
				return unknown
			}
			d.Unknown(unknown)
		}
	}
	return nil
}

func tagNumber(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64) // the engine writes these tags, so they are valid
	return n
}

// Number returns a TOML integer or finite float.
func Number(v any) (float64, bool) {
	if n, ok := v.(int64); ok {
		return float64(n), true
	}
	n, ok := v.(float64)
	return n, ok && geom.Finite(n)
}

// Describe formats a TOML value for a message.
func Describe(v any) string {
	switch v := v.(type) {
	case string:
		return strconv.Quote(fault.Shorten(v, 60))
	case []any, []map[string]any:
		return "a list"
	case map[string]any:
		return "a table"
	}
	return fmt.Sprint(v)
}
