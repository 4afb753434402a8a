package render

import (
	"embed"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed sprite*.kage light*.kage bloom*.kage grade.kage smooth.kage
var sources embed.FS

// program is one of the engine's shaders: a file, a file of functions that it shares, and constants.
type program struct{ file, shared, constants string }

var (
	spriteProgram    = program{"sprite.kage", "sprite_common.kage", ""}
	shrunkProgram    = program{"sprite_shrunk.kage", "sprite_common.kage", "const Halved = false"}
	farShrunkProgram = program{"sprite_shrunk.kage", "sprite_common.kage", "const Halved = true"}
	nearestProgram   = program{file: "sprite_nearest.kage"}
	litProgram       = program{file: "light_lit.kage", shared: "smooth.kage"}
	lampProgram      = program{file: "light_lamp.kage"}
	shadowProgram    = program{file: "light_shadow.kage"}
	lightMapProgram  = program{file: "light_map.kage", shared: "smooth.kage"}
	bloomDownProgram = program{file: "bloom_down.kage"}
	bloomUpProgram   = program{file: "bloom_up.kage", shared: "smooth.kage"}
	gradeProgram     = program{file: "grade.kage"}
)

func (p program) compile() *ebiten.Shader {
	own, _ := sources.ReadFile(p.file)
	shared, _ := sources.ReadFile(p.shared) // none for some
	return mustCompile(slices.Concat(own, shared, []byte(p.constants)))
}

// compiled returns a program, which is compiled when it is first used. So a game that never uses it starts no slower.
func (r *Renderer) compiled(p program) *ebiten.Shader {
	if r.programs[p] == nil {
		r.programs[p] = p.compile()
	}
	return r.programs[p]
}

func mustCompile(source []byte) *ebiten.Shader {
	shader, err := ebiten.NewShader(source)
	if err != nil {
		panic(err)
	}
	return shader
}
