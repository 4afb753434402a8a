// Package workbench is the designer's tools. They work in every game with no code in it, and are drawn with the engine's own widgets.
package workbench

import "perigee/engine/app/shell"

// Tools returns a fresh set of every tool, closed. The overlay is first, since the bench uses every click that reaches it.
func Tools() []shell.Tool {
	b := &bench{screen: shell.NewScreen()}
	return []shell.Tool{&overlay{screen: shell.NewScreen(), off: map[string]bool{}, bench: b}, b}
}
