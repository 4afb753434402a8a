// Perigee is a game engine in which every gameplay rule is Lua that reloads while the game runs.
package main

import (
	"embed"
	"os"

	"perigee/bindings"
	"perigee/engine/app/cli"
)

//go:embed engine.toml scripts assets mods/example_*
var bundled embed.FS

func main() {
	os.Exit(cli.Main(bindings.API(), bundled, os.Args[1:]))
}
