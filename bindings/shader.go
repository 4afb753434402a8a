package bindings

import (
	"path"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/sim/world"
)

func init() {
	register(script.Module{Fields: []script.Field{
		look(textField("shader", "The path of a Kage shader to draw the sprite with.", shaderKey, func(e *world.Entity) *string { return &e.Shader })),
		{Name: "uniforms", Type: "table<string, number|number[]>", Look: true, Doc: "The shader's parameters for this entity. Reading gives a copy.",
			Get: func(c script.Call, e *world.Entity) lua.LValue {
				uniforms := script.Table{}
				for name, numbers := range e.Uniforms {
					uniforms[name] = numbers
					if len(numbers) == 1 {
						uniforms[name] = numbers[0]
					}
				}
				return c.Runtime.ToLua(uniforms)
			},
			Set: setUniforms},
	}})
}

func shaderKey(a script.Arg) string {
	if path.Ext(a.String()) != ".kage" {
		a.Want("the path of a .kage file")
	}
	return a.Asset()
}

func setUniforms(a script.Arg, e *world.Entity) {
	e.Uniforms = readUniforms(a)
	e.Restyle()
}

func readUniforms(a script.Arg) map[string][]float64 {
	r, uniforms := a.Record(nil), map[string][]float64{}
	for _, name := range r.Names() {
		for _, item := range oneOrMany(r.Get(name)) {
			uniforms[name] = append(uniforms[name], item.Number())
		}
	}
	return uniforms
}
