package render

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"

	"perigee/engine/base/fault"
)

// Ebitengine has no limit on these sizes, and allocates a uniform's whole array at each draw.
const (
	mostShaderBytes   = 256_000
	mostArrayElements = 1024
)

var wholeType = regexp.MustCompile(`\b(int|ivec[234]|bool)$`)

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
	// Go knows none of Kage's types, but still works out the constants that give arrays their lengths.
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	(&types.Config{Error: func(error) {}}).Check("main", places, []*ast.File{file}, info)
	for node := range ast.Preorder(file) {
		if array, ok := node.(*ast.ArrayType); ok && info.Types[array.Len].Value != nil {
			if length, _ := constant.Float64Val(constant.ToFloat(info.Types[array.Len].Value)); length > mostArrayElements {
				return nil, fault.At(name, places.Position(array.Pos()).Line, "an array in a shader may have %d elements", mostArrayElements)
			}
		}
	}
	uniforms = map[string]uniform{}
	for _, declaration := range file.Decls {
		if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.VAR {
			for _, spec := range group.Specs {
				variables := spec.(*ast.ValueSpec)
				for _, variable := range variables.Names {
					uniforms[variable.Name] = uniform{places.Position(variable.Pos()).Line, wholeType.MatchString(types.ExprString(variables.Type))}
				}
			}
		}
	}
	return uniforms, nil
}
