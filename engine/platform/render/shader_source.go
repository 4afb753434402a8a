package render

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"

	"perigee/engine/base/fault"
)

// Ebitengine has no limit on these sizes, and allocates a uniform's whole array at each draw.
const (
	mostShaderBytes   = 256_000
	mostArrayElements = 1024
)

// isWhole reports whether a type, or its elements, hold whole numbers.
func isWhole(kind ast.Expr) bool {
	switch kind := kind.(type) {
	case *ast.ArrayType:
		return isWhole(kind.Elt)
	case *ast.Ident:
		return slices.Contains([]string{"int", "ivec2", "ivec3", "ivec4", "bool"}, kind.Name)
	}
	return false
}

// uniform is where a parameter is declared, and whether it holds whole numbers, which Ebitengine does not convert to.
type uniform struct {
	line  int
	whole bool
}

// readUniforms returns a shader's uniforms, or refuses one that is too large. Kage has the syntax of Go.
// Errors of syntax and type are left for the compiler to report.
func readUniforms(name, source string) (uniforms map[string]uniform, refusal error) {
	if len(source) > mostShaderBytes {
		return nil, fault.At(name, 1, "a shader may have %d bytes", mostShaderBytes)
	}
	places := token.NewFileSet()
	file, err := parser.ParseFile(places, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil
	}
	if array := oversizedArray(places, file); array != nil {
		return nil, fault.At(name, places.Position(array.Pos()).Line, "an array in a shader may have %d elements", mostArrayElements)
	}
	uniforms = map[string]uniform{}
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.VAR {
			for _, spec := range group.Specs {
				variables := spec.(*ast.ValueSpec)
				for _, variable := range variables.Names {
					uniforms[variable.Name] = uniform{places.Position(variable.Pos()).Line, isWhole(variables.Type)}
				}
			}
		}
	}
	return uniforms, nil
}
