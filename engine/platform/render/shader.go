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

// shading is a game's own shader, with what it is given.
type shading struct {
	file     *vfs.File
	uniforms map[string][]float64
	images   []string
	builtIn  map[string]any // the uniforms that the engine sets, if the shader declares them as floats
}

// drawShaded draws with a game's own shader, and reports whether it could.
func (r *Renderer) drawShaded(target *ebiten.Image, list *drawlist.List, s shading, vertices []ebiten.Vertex, options ebiten.DrawTrianglesShaderOptions) (drawn bool) {
	shader, err := CompileShader(s.file)
	if err != nil {
		r.Warn(err)
		return false
	}
	defer func() {
		if thrown := recover(); thrown != nil { // Ebitengine panics on a uniform of the wrong length
			warning := fault.At(s.file.Shown, 1, "%v", thrown)
			if parts := wrongLength.FindStringSubmatch(fmt.Sprint(thrown)); parts != nil {
				warning = fault.At(s.file.Shown, shader.uniforms[parts[1]].line,
					"the uniform %s is a %s, which a list of %d cannot fill", parts[1], parts[2], max(1, len(s.uniforms[parts[1]])))
			}
			r.Warn(warning)
		}
	}()
	for i, name := range s.images[:min(len(s.images), drawlist.MostImages)] {
		options.Images[1+i] = r.texture(list.Catalog.Sheet(name).Image)
	}
	options.Uniforms = s.builtIn
	maps.DeleteFunc(options.Uniforms, func(name string, _ any) bool { return shader.uniforms[name].whole })
	var unknown []string
	for name, numbers := range s.uniforms {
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
		r.Warn(fault.At(s.file.Shown, 1, "%s", fault.Unknown("uniform", name, slices.Collect(maps.Keys(shader.uniforms)))))
	}
	program := keepVersion(r.cache, shader, origin{"shader", s.file.Shown}, func() *ebiten.Shader { return shader.program })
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
