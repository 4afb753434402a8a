package render

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
	"perigee/engine/content/drawlist"
)

var (
	shaderError = regexp.MustCompile(`(\d+):(\d+): ([^\n]*)`)
	wrongLength = regexp.MustCompile(`unexpected uniform value for (\w+) \((.*)\)`)
)

// Shader is a compiled Kage file.
type Shader struct {
	program  *ebiten.Shader
	uniforms map[string]uniform
}

// CompileShader compiles a Kage file, once for each version of it. It needs no display.
func CompileShader(f *vfs.File) (*Shader, error) {
	return vfs.Derive(f, "shader", func() (shader *Shader, err error) {
		source, err := f.Text()
		if err != nil {
			return nil, err
		}
		defer func() {
			if thrown := recover(); thrown != nil {
				shader, err = nil, fault.At(f.Shown, 1, "the shader cannot be compiled: %v", thrown)
			}
		}()
		uniforms, err := readUniforms(f.Shown, source)
		if err != nil {
			return nil, err
		}
		program, err := ebiten.NewShader([]byte(source))
		if err == nil {
			return &Shader{program, uniforms}, nil
		}
		refusal := fault.At(f.Shown, 1, "%v", err)
		if parts := shaderError.FindStringSubmatch(err.Error()); parts != nil {
			refusal.Line, _ = strconv.Atoi(parts[1])
			refusal.Message = parts[3] + config.Pasted(source, refusal.Line, "//")
		}
		return nil, refusal
	})
}

// drawShaded draws with a game's own shader, and reports whether it could.
func (r *Renderer) drawShaded(target *ebiten.Image, batch *drawlist.Batch, vertices []ebiten.Vertex, options ebiten.DrawTrianglesShaderOptions) (drawn bool) {
	shader, err := CompileShader(batch.Shader)
	if err != nil {
		r.Warn(err)
		return false
	}
	defer func() {
		if thrown := recover(); thrown != nil { // Ebitengine panics on a uniform of the wrong length
			warning := fault.At(batch.Shader.Shown, 1, "%v", thrown)
			if parts := wrongLength.FindStringSubmatch(fmt.Sprint(thrown)); parts != nil {
				warning = fault.At(batch.Shader.Shown, shader.uniforms[parts[1]].line,
					"the uniform %s is a %s, which a list of %d cannot fill", parts[1], parts[2], max(1, len(batch.Uniforms[parts[1]])))
			}
			r.Warn(warning)
		}
	}()
	options.Uniforms = map[string]any{"Flash": batch.Flash}
	var unknown []string
	for name, numbers := range batch.Uniforms {
		switch declared, known := shader.uniforms[name]; {
		case !known:
			unknown = append(unknown, name)
		case declared.whole:
			options.Uniforms[name] = wholeNumbers(numbers)
		default:
			options.Uniforms[name] = numbers
		}
	}
	slices.Sort(unknown)
	for _, name := range unknown {
		r.Warn(fault.At(batch.Shader.Shown, 1, "%s", fault.Unknown("uniform", name, slices.Collect(maps.Keys(shader.uniforms)))))
	}
	program := keepVersion(r.cache, shader, origin{"shader", batch.Shader.Shown}, func() *ebiten.Shader { return shader.program })
	target.DrawTrianglesShader32(vertices, r.indices[:6], program, &options)
	return true
}

func wholeNumbers(numbers []float64) []int {
	whole := make([]int, len(numbers))
	for i, n := range numbers {
		whole[i] = int(n)
	}
	return whole
}
