// Package reference writes the API reference and the editor stubs from the bindings' own declarations.
package reference

import (
	"fmt"
	"strings"

	"perigee/engine/script"
)

type writer struct{ strings.Builder }

func (w *writer) line(format string, args ...any) {
	w.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

// Stubs returns the API as a LuaCATS definition file.
func Stubs(api *script.API) string {
	var w writer
	w.line("---@meta\n-- Written by `perigee api`, which replaces it.\n")
	for _, shape := range api.Shapes {
		w.shape(shape)
	}
	w.line("---A thing in the world, with the engine's fields and any of your own.\n---@class Entity\n---@field [string] any")
	for _, f := range api.Fields {
		w.line("---@field %s %s %s", f.Name, f.Type, f.Doc)
	}
	w.line("local Entity = {}\n")
	w.functions("Entity:", api.Methods)
	for _, t := range api.Types {
		w.line("---%s\n---@class %s\nlocal %[2]s = {}\n", t.Doc, t.Name)
		w.functions(t.Name+":", t.Methods)
	}
	for _, m := range api.Modules {
		w.module(m)
	}
	return w.String()
}

func (w *writer) shape(shape *script.Shape) {
	name := shape.Name
	if shape.Extends != nil {
		name += ": " + shape.Extends.Name
	}
	w.line("---%s\n---@class %s", shape.Doc, name)
	for _, key := range shape.Keys {
		param, doc := script.ParseKey(key)
		w.line("---@field %s %s %s", marked(param), param.Type, doc)
	}
	if shape.Open {
		w.line("---@field [string] any")
	}
	w.line("")
}

func marked(p script.Param) string {
	if p.Optional {
		return p.Name + "?"
	}
	return p.Name
}

func (w *writer) module(m script.Module) {
	if m.Name == "" {
		for _, p := range m.Props {
			w.line("---%s\n---@type %s\n%s = {}\n", p.Doc, p.Type, p.Name)
		}
		w.functions("", m.Funcs)
		return
	}
	w.line("---%s\n---@class perigee.%s", m.Doc, m.Name)
	for _, p := range m.Props {
		w.line("---@field %s %s %s", p.Name, p.Type, p.Doc)
	}
	w.line("%s = {}\n", m.Name)
	w.functions(m.Name+".", m.Funcs)
}

func (w *writer) functions(prefix string, funcs []script.Func) {
	for _, f := range funcs {
		if prefix+f.Name == "require" {
			continue // the editor's own definition knows how to follow it into the module
		}
		w.line("---%s", f.Doc)
		params, results := script.ParseSig(f.Sig)
		var names []string
		for _, p := range params {
			w.line("---@param %s %s", marked(p), p.Type)
			names = append(names, p.Name)
		}
		for _, result := range results {
			w.line("---@return %s", result)
		}
		w.line("function %s%s(%s) end\n", prefix, f.Name, strings.Join(names, ", "))
	}
}

// Globals returns the names that the API adds, for linters.
func Globals(api *script.API) (names []string) {
	for _, m := range api.Modules {
		if m.Name != "" {
			names = append(names, m.Name)
			continue
		}
		for _, f := range m.Funcs {
			names = append(names, f.Name)
		}
		for _, p := range m.Props {
			names = append(names, p.Name)
		}
	}
	return names
}
