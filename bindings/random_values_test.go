package bindings_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"perigee/engine/lua/script"
)

// values writes random Lua expressions for the types that the bindings declare.
type values struct {
	*rand.Rand
	api *script.API
	// wrongness is the chance that a value ignores its type.
	wrongness float64
}

var (
	assetPaths  = []string{`"a.png"`, `"a.wav"`, `"a.tmx"`, `"a.kage"`, `"a.txt"`, `"a.fnt"`, `"a.ldtk"`, `"a.json"`}
	wrongValues = []string{
		"nil", "0/0", "1/0", "-1", "1e13", "0.5", `"unknown"`, `""`, "true", "false", "{}", "{ 1 }", "{ unknown = 1, other = 2 }", "{ [true] = 1, 2 }",
		"print", `kept("Entity", 0)`, "defs.a.a", "{ id = 1, destroy = 2 }",
	}

	speaksOfColor = regexp.MustCompile(`(?i)colou?r|outline|gradient|tint`)
	speaksOfPath  = regexp.MustCompile(`(?i)\bpath\b|\bfile\b`)
	speaksOfTime  = regexp.MustCompile(`(?i)^(seconds|delay|lifetime|duration)`)
)

func pick[T any](v values, choices ...T) T { return choices[v.IntN(len(choices))] }

func (v values) chance(p float64) bool { return v.Float64() < p }

// splitOutsideBrackets splits a type at each separator that is not inside brackets.
func splitOutsideBrackets(text string, separator rune) (parts []string) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case strings.ContainsRune("(<{[", r):
			depth++
		case strings.ContainsRune(")>}]", r):
			depth--
		case r == separator && depth == 0:
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}

// of returns a value of a LuaCATS type. about is the name and description of what takes it.
func (v values) of(kind, about string) string {
	if v.chance(v.wrongness) {
		return pick(v, wrongValues...)
	}
	kind = pick(v, splitOutsideBrackets(kind, '|')...)
	kind, optional := strings.CutSuffix(kind, "?")
	switch {
	case optional && v.chance(0.2):
		return "nil"
	case strings.HasPrefix(kind, "fun"), strings.HasPrefix(kind, "(fun"):
		return v.function()
	case strings.HasSuffix(kind, "[]"):
		return v.list(strings.TrimSuffix(kind, "[]"), about)
	case strings.HasPrefix(kind, "("):
		return v.of(kind[1:len(kind)-1], about)
	case strings.HasPrefix(kind, "table<"):
		types := splitOutsideBrackets(kind[len("table<"):len(kind)-1], ',')
		return fmt.Sprintf("{ [%s] = %s }", v.of(types[0], ""), v.of(types[1], ""))
	case strings.HasPrefix(kind, `"`), kind == "true", kind == "false", kind == "nil":
		return kind
	}
	return v.named(kind, about)
}

func (v values) named(kind, about string) string {
	switch kind {
	case "number":
		return v.number(about)
	case "integer":
		return pick(v, "0", "1", "1", "1", "2", "2", "3", "8")
	case "boolean":
		return pick(v, "true", "false")
	case "string":
		return v.text(about)
	case "Entity":
		if about == "joint" && v.chance(0.5) {
			return `kept("spring", 0)`
		}
		return fmt.Sprintf(pick(v, "living(%d)", "living(%d)", "living(%d)", `kept("Entity", %d)`), v.IntN(v.IntN(40)+1))
	case "table":
		if about == "options" && v.chance(0.5) {
			return "{ stiffness = " + v.number("") + " }"
		}
		return v.fields(func(f script.Field) bool { return f.Type == "number" })
	case "Look":
		return v.fields(func(f script.Field) bool { return f.Look })
	case "EntityFields":
		return v.fields(func(f script.Field) bool { return f.Set != nil })
	}
	if at := slices.IndexFunc(v.api.Shapes, func(s *script.Shape) bool { return s.Name == kind }); at >= 0 {
		return v.record(v.api.Shapes[at])
	}
	if slices.ContainsFunc(v.api.Types, func(t script.Type) bool { return t.Name == kind }) {
		return fmt.Sprintf("kept(%q, %d)", kind, v.IntN(4))
	}
	return pick(v, v.number(""), v.text(""), v.named("Entity", ""), "{ 1, a = 2 }", "defs.a.a")
}

func (v values) number(about string) string {
	switch {
	case v.chance(0.1):
		return pick(v, "0", "0", "1 / (-1 / 0)") // the last is a negative zero
	case speaksOfTime.MatchString(about):
		return pick(v, "0.01", "0.05", "0.1", "0.3", "1")
	case v.chance(0.003):
		return pick(v, "1e6", "1e-9", "-1e6")
	}
	return fmt.Sprintf("%.3g", pick(v, 1, 1, 2, 0.5, v.Float64(), 10*v.Float64(), 100*v.Float64(), 100*v.Float64(), 400*v.Float64(), -50*v.Float64()))
}

func (v values) text(about string) string {
	switch {
	case speaksOfColor.MatchString(about):
		return pick(v, `"#f80"`, `"#12345680"`, `"#0000"`)
	case speaksOfPath.MatchString(about) && v.chance(0.9):
		return pick(v, assetPaths...)
	case strings.HasPrefix(about, "text"):
		return pick(v, `"a"`, `"[1, 2]"`, `"é箱\n"`)
	}
	if strings.HasPrefix(about, "clip") {
		return pick(v, `"a"`, `"a"`, `"b"`, `"c"`, `"a.0"`) // the last two are 3D
	}
	return pick(v, `"a"`, `"a"`, `"a"`, `"b"`)
}

func (v values) function() string {
	return pick(v, "function() end", `function(...) print("called " .. show { ... }) end`)
}

func (v values) list(kind, about string) string {
	length := v.IntN(4)
	if kind == "number" {
		length = 2 * v.IntN(5) // most such lists are points
	}
	items := make([]string, length)
	for i := range items {
		items[i] = v.of(kind, about)
	}
	return "{ " + strings.Join(items, ", ") + " }"
}

// record returns a table with every required key of a shape, and a few of the optional ones.
func (v values) record(shape *script.Shape) string {
	var keys, items []string
	for ; shape != nil; shape = shape.Extends {
		keys = append(keys, shape.Keys...)
	}
	share := min(0.5, float64(1+v.IntN(4))/float64(len(keys)))
	for _, key := range keys {
		param, doc := script.ParseKey(key)
		if !param.Optional || v.chance(share) {
			items = append(items, fmt.Sprintf("[%q] = %s", param.Name, v.of(param.Type, param.Name+" "+doc)))
		}
	}
	return "{ " + strings.Join(items, ", ") + " }"
}

// fields returns a table of a few of the entity fields that are wanted.
func (v values) fields(wanted func(script.Field) bool) string {
	var items []string
	fields := slices.DeleteFunc(slices.Clone(v.api.Fields), func(f script.Field) bool { return !wanted(f) })
	count := 1 + v.IntN(4)
	for i, place := range v.Perm(len(fields)) {
		// A late field, such as a body, ties the entity to another part of the simulation, so it is given more often.
		if f := fields[place]; i < count || f.Late && v.chance(0.3) {
			items = append(items, f.Name+" = "+v.of(f.Type, f.Name+" "+f.Doc))
		}
	}
	return "{ " + strings.Join(items, ", ") + " }"
}

// arguments returns the arguments for a signature.
func (v values) arguments(sig string) string {
	params, _ := script.ParseSig(sig)
	count := len(params)
	for count > 0 && (params[count-1].Optional || params[count-1].Name == "...") && v.chance(0.3) {
		count--
	}
	arguments := make([]string, count)
	for i, param := range params[:count] {
		arguments[i] = v.of(param.Type, param.Name)
	}
	return strings.Join(arguments, ", ")
}
