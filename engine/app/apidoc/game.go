package apidoc

import (
	"regexp"
	"strings"

	"perigee/engine/session/inspect"
)

var plainName = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// GameStubs returns a game's rules, events and definitions as a LuaCATS definition file, for its modders.
func GameStubs(id string, s *inspect.Summary) string {
	var w writer
	w.line("---@meta\n-- Written by `perigee api`, which replaces it.\n")
	for _, rule := range s.Rules {
		if !plainName.MatchString(rule.Name) {
			continue
		}
		w.line("---%s: %s", id, rule.Meaning)
		for _, annotation := range rule.Annotations {
			w.line("---%s", annotation)
		}
		w.line("function rules.%s(%s) end\n", rule.Name, strings.Join(rule.Params, ", "))
	}
	w.names(id, "wrap", "rule", "wrapper: (fun(inner: function, ...: any): ...), order?: number", s.Rules)
	w.names(id, "on", "event", "handler: function", s.Events)
	kinds := map[string]bool{}
	for _, d := range s.Definitions {
		kind, name, _ := strings.Cut(d.Name, ".")
		if !kinds[kind] {
			kinds[kind] = true
			w.line("defs[%q] = {}", kind)
		}
		w.line("---%s: %s\n---@type table\ndefs[%q][%q] = {}", id, d.Meaning, kind, name)
	}
	return w.String()
}

// names declares a function again with its first argument narrowed to the game's names, which the editor then offers.
func (w *writer) names(id, function, what, rest string, entries []inspect.Entry) {
	w.line("---@alias %s.%s string", function, id)
	for _, entry := range entries {
		w.line("---| %q # (%s) %s", entry.Name, strings.Join(entry.Params, ", "), entry.Meaning)
	}
	w.line("\n---@type fun(%s: %s.%s, %s)\n%s = %[2]s\n", what, function, id, rest, function)
}
