// Package script is the Lua kernel: owners, events, rules, definitions, entities' handles and their part of a snapshot.
// What scripts can call is declared outside it, as an API.
package script

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/sim/world"
)

// Mode is what kind of code is running. A set of them says when a function may be called.
type Mode uint8

const (
	TopLevel Mode = 1 << iota // a file's top level, which only declares
	Playing                   // a handler, a migration or a test
	InUI                      // the ui event
	InDraw                    // the draw event, which only reads
	InBot                     // bot.lua, which only reads

	// Changes is for functions that change the simulation; Reads, for those that look at it.
	Changes = Playing | InUI
	Reads   = Changes | InDraw | InBot
	Always  = Reads | TopLevel
)

// Audience says which scripts see a module.
type Audience uint8

const (
	Everyone Audience = iota
	Bots
	Tests
	Launcher
)

// Func declares a function once: registration, argument errors, the reference and the editor stubs all come from it.
type Func struct {
	Name string
	// Sig is in LuaCATS types: "x: number, label?: string -> boolean".
	Sig  string
	Doc  string
	When Mode
	Call func(c Call) int
	// KeepsFields says that it changes no field of an entity that already exists, which makes it cheaper inside world.each.
	KeepsFields bool

	params []Param
}

// Param is one parameter of a Func.
type Param struct {
	Name, Type string
	Optional   bool
}

// Prop is a value in a module, or a global when the module has no name. With no Set it is read-only.
type Prop struct {
	Name, Type, Doc string
	When            Mode // when it may be read; Always if 0
	Get             func(c Call) lua.LValue
	Set             func(a Arg)
	// Steady says that Get changes nothing, cannot fail, reads no entity, and gives the same value when it is asked again.
	Steady bool
}

// Field is an engine field of entities. Set is given nil to restore the default.
type Field struct {
	Name, Type, Doc string
	Get             func(c Call, e *world.Entity) lua.LValue
	Set             func(a Arg, e *world.Entity)
	// Late fields are set after the others in a spawn, since they read them.
	Late bool
	// Check refuses what Set would refuse, and changes nothing. A spawn calls it before it sets any field.
	// A field that is set after the body needs one, since a spawn that has made a body cannot be taken back.
	Check func(a Arg)
	// Look fields only affect drawing, and may be given to the draw module.
	Look bool
	// Number or Flag is set if the field is no more than a number or a boolean in the entity. It is then used without Get and Set.
	Number *NumberField
	Flag   func(e *world.Entity) *bool
	// Steady says that Get changes nothing, cannot fail, reads no Number or Flag, and gives the same value when it is asked again.
	Steady bool
}

// NumberField says where an entity keeps a number, and what it may be.
type NumberField struct {
	In    func(e *world.Entity) *float64
	Least float64
	Moves bool // a change must be followed by World.Moved
}

func (f *NumberField) accepts(n float64) bool { return n >= f.Least && n <= Largest }

// Shape declares the keys of a table argument, each as "name?: type -- what it means".
type Shape struct {
	Name, Doc string
	Keys      []string
	Extends   *Shape
	Open      bool // other keys are allowed
}

// Kind is a kind of definition that the engine reads.
type Kind struct {
	Name  string
	Shape *Shape
	// Order puts kinds that others refer to first.
	Order int
	Load  func(id string, r Record)
	// Claims, when set, picks the definitions that are the engine's. The others are a game's own data, from before the engine had this kind.
	Claims func(data *lua.LTable) bool
}

// Event describes an event that the engine raises.
type Event struct{ Name, Sig, Doc string }

// Type is a kind of handle: an id with methods, which can be saved.
type Type struct {
	Name, Doc string
	Methods   []Func
	// Dotted makes a handle work like a module: its methods take a dot or a colon, and it has Props.
	Dotted bool
	Props  []Prop
	// Ended, when set, lets a task wait for the end of what a handle names.
	Ended func(rt *Runtime, id uint64) bool
}

// Module is one file of bindings. With no name, its functions and props are globals. Several may share a name.
type Module struct {
	Name, Doc string
	For       Audience
	// Library makes it a plain table like string, which scripts can test, extend and require.
	Library bool
	Funcs   []Func
	Props   []Prop
	Fields  []Field
	Methods []Func // of entities
	Shapes  []*Shape
	Kinds   []Kind
	Events  []Event
	Types   []Type
}

// API is every module, indexed.
type API struct {
	Modules []Module // one for each name, by name; the globals come first
	Fields  []Field
	Methods []Func
	Kinds   []Kind
	Events  []Event
	Types   []Type
	Shapes  []*Shape

	shapeKeys map[*Shape][]string
}

// NewAPI merges and indexes modules.
func NewAPI(modules []Module) *API {
	api := &API{shapeKeys: map[*Shape][]string{}}
	for _, m := range modules {
		api.Fields, api.Methods = append(api.Fields, m.Fields...), append(api.Methods, parsed(m.Methods)...)
		api.Kinds, api.Events, api.Shapes = append(api.Kinds, m.Kinds...), append(api.Events, m.Events...), append(api.Shapes, m.Shapes...)
		for _, t := range m.Types {
			t.Methods = parsed(t.Methods)
			api.Types = append(api.Types, t)
		}
		for _, kind := range m.Kinds {
			api.Shapes = append(api.Shapes, kind.Shape)
		}
		at := slices.IndexFunc(api.Modules, func(o Module) bool { return o.Name == m.Name && o.For == m.For })
		if at < 0 {
			at, api.Modules = len(api.Modules), append(api.Modules, Module{Name: m.Name, For: m.For, Library: m.Library})
		}
		merged := &api.Modules[at]
		merged.Doc = strings.TrimSpace(merged.Doc + " " + m.Doc)
		merged.Funcs, merged.Props = append(merged.Funcs, parsed(m.Funcs)...), append(merged.Props, m.Props...)
	}
	slices.SortStableFunc(api.Modules, func(a, b Module) int { return strings.Compare(a.Name, b.Name) })
	slices.SortStableFunc(api.Kinds, func(a, b Kind) int { return a.Order - b.Order })
	late := slices.DeleteFunc(slices.Clone(api.Fields), func(f Field) bool { return !f.Late })
	api.Fields = append(slices.DeleteFunc(api.Fields, func(f Field) bool { return f.Late }), late...)
	for _, shape := range api.Shapes {
		for s := shape; s != nil; s = s.Extends {
			for _, key := range s.Keys {
				param, _ := ParseKey(key)
				api.shapeKeys[shape] = append(api.shapeKeys[shape], param.Name)
			}
		}
	}
	return api
}

// typeNamed returns an empty Type for an unknown name, which only a damaged save has.
func (api *API) typeNamed(name string) Type {
	if i := slices.IndexFunc(api.Types, func(t Type) bool { return t.Name == name }); i >= 0 {
		return api.Types[i]
	}
	return Type{}
}

func parsed(funcs []Func) []Func {
	funcs = slices.Clone(funcs)
	for i, f := range funcs {
		if f.When == 0 {
			panic(fmt.Sprintf("the binding %s does not say when it may be called", f.Name))
		}
		funcs[i].params, _ = ParseSig(f.Sig)
	}
	return funcs
}

// ParseSig returns a signature's parameters and the types of its results.
func ParseSig(sig string) (params []Param, results []string) {
	arguments, returns, _ := strings.Cut(sig, "->")
	for _, text := range splitList(arguments) {
		param, _ := ParseKey(text)
		params = append(params, param)
	}
	return params, splitList(returns)
}

// ParseKey reads "name?: type -- doc".
func ParseKey(text string) (param Param, doc string) {
	text, doc, _ = strings.Cut(text, " -- ")
	name, kind, _ := strings.Cut(text, ":")
	param.Name, param.Optional = strings.CutSuffix(strings.TrimSpace(name), "?")
	param.Type = strings.TrimSpace(kind)
	return param, doc
}

// splitList splits at commas that are outside brackets.
func splitList(text string) (items []string) {
	depth, start := 0, 0
	for i, r := range text + "," {
		switch {
		case strings.ContainsRune("(<{[", r):
			depth++
		case strings.ContainsRune(")>}]", r):
			depth--
		case r == ',' && depth == 0:
			if item := strings.TrimSpace(text[start:i]); item != "" {
				items = append(items, item)
			}
			start = i + 1
		}
	}
	return items
}

// KeysOf returns the names of a shape's keys, with those of the shapes that it extends.
func (api *API) KeysOf(shape *Shape) []string { return api.shapeKeys[shape] }
