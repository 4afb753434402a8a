// Package workbench is the designer's tools. They work in every game with no code in it, and are drawn with the engine's own widgets.
package workbench

import "perigee/engine/desk"

// builders is filled as the package loads, and never changes afterwards.
var builders []func() desk.Tool

// Tools returns a fresh set of every tool, closed.
func Tools() (tools []desk.Tool) {
	for _, build := range builders {
		tools = append(tools, build())
	}
	return tools
}
