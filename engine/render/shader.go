package render

import (
	"regexp"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/drawlist"
	"perigee/engine/fault"
	"perigee/engine/vfs"
)

var shaderError = regexp.MustCompile(`(\d+):(\d+): ([^\n]*)`)

// CompileShader compiles a Kage file, once for each version of it. It needs no display.
func CompileShader(f *vfs.File) (*ebiten.Shader, error) {
	return vfs.Derive(f, "shader", func() (*ebiten.Shader, error) {
		source, err := f.Text()
		if err != nil {
			return nil, err
		}
		shader, err := ebiten.NewShader([]byte(source))
		if err == nil {
			return shader, nil
		}
		refusal := fault.At(f.Shown, 1, "%v", err)
		if parts := shaderError.FindStringSubmatch(err.Error()); parts != nil {
			refusal.Line, _ = strconv.Atoi(parts[1])
			refusal.Message = parts[3]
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
			r.Warn(fault.At(batch.Shader.Shown, 0, "%v", thrown))
		}
	}()
	options.Uniforms = map[string]any{"Flash": batch.Flash}
	for name, numbers := range batch.Uniforms {
		options.Uniforms[name] = numbers
	}
	target.DrawTrianglesShader(vertices, r.indices[:6], shader, &options)
	return true
}
