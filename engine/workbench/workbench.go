// Package workbench is the designer's tools. They work in every game with no code in it, and are drawn with the engine's own widgets.
package workbench

import "perigee/engine/desk"

// Tools returns a fresh set of every tool, closed. The overlay is first, since the bench takes any click that is left.
func Tools() []desk.Tool {
	b := &bench{screen: desk.NewScreen()}
	return []desk.Tool{&overlay{screen: desk.NewScreen(), off: map[string]bool{}, bench: b}, b}
}
