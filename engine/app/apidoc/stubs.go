package apidoc

import (
	"fmt"
	"strings"

	"perigee/engine/lua/script"
)

// Stubs returns the API as a LuaCATS definition file.
func Stubs(api *script.API) string {
	var w writer
	w.line("---@meta\n-- Written by `perigee api`, which replaces it.\n")
	for _, shape := range api.Shapes {
		w.shape(shape)
	}
	w.line("---How something is drawn.\n---@class Look")
	w.fields(optional(fieldsOf(api, lookField)))
	w.line("\n---What an entity starts with.\n---@class EntityFields: Look\n---@field [string] any")
	w.fields(optional(fieldsOf(api, func(f script.Field) bool { return !f.Look && f.Set != nil })))
	w.line("\n---A thing in the world, with the engine's fields and any of your own.\n---@class Entity\n---@field [string] any")
	w.fields(fieldsOf(api, anyField))
	w.line("local Entity = {}\n")
	w.functions("Entity:", api.Methods)
	for _, t := range api.Types {
		w.line("---%s\n---@class %s", t.Doc, t.Name)
		w.fields(propsOf(script.Module{Name: t.Name, Props: t.Props}))
		w.line("local %s = {}\n", t.Name)
		w.functions(t.Name+callMark(t), t.Methods)
	}
	for _, m := range api.Modules {
		w.module(m, api)
	}
	return w.String()
}

func optional(list members) members {
	for i := range list {
		list[i].Optional = true
	}
	return list
}

func (w *writer) fields(list members) {
	for _, m := range list {
		w.line("---@field %s %s # %s", m.marked(), m.Type, m.doc)
	}
}

func (w *writer) shape(shape *script.Shape) {
	name := shape.Name
	if shape.Extends != nil {
		name += ": " + shape.Extends.Name
	}
	w.line("---%s\n---@class %s", shape.Doc, name)
	w.fields(keysOf(shape))
	if shape.Open {
		w.line("---@field [string] any")
	}
	w.line("")
}

func (w *writer) module(m script.Module, api *script.API) {
	if m.Name == "" {
		for _, p := range m.Props {
			if !script.IsLuaName(p.Name) {
				w.line("---%s\n---@type %s\n%s = {}\n", p.Doc, p.Type, p.Name)
			}
		}
		for _, f := range m.Funcs {
			w.function("", f, overloads(f, api))
		}
		return
	}
	w.line("---%s\n---@class perigee.%s", m.Doc, m.Name)
	w.fields(propsOf(m))
	w.line("%s = {}\n", m.Name)
	w.functions(m.Name+".", m.Funcs)
}

// overloads spells out the engine's own events and kinds, so that the editor offers their names, arguments and keys.
func overloads(f script.Func, api *script.API) (forms []string) {
	switch f.Name {
	case "on":
		for _, e := range api.Events {
			forms = append(forms, fmt.Sprintf("fun(event: %q, handler: fun(%s))", e.Name, e.Sig))
		}
	case "define":
		for _, kind := range api.Kinds {
			forms = append(forms, fmt.Sprintf("fun(kind: %q, id: string, fields: %s|table)", kind.Name, kind.Shape.Name))
		}
	}
	return forms
}

func (w *writer) functions(prefix string, funcs []script.Func) {
	for _, f := range funcs {
		w.function(prefix, f, nil)
	}
}

func (w *writer) function(prefix string, f script.Func, overloads []string) {
	if script.IsLuaName(prefix + f.Name) {
		return // the editor has its own definition, which for require follows it into the module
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
	for _, form := range overloads {
		w.line("---@overload %s", form)
	}
	w.line("function %s%s(%s) end\n", prefix, f.Name, strings.Join(names, ", "))
}
