//go:build !js

package render

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

// oversizedArray returns the first array type that is too long, or nil.
func oversizedArray(places *token.FileSet, file *ast.File) ast.Node {
	// Go knows none of Kage's types, but still works out the constants that give arrays their lengths.
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	(&types.Config{Error: func(error) {}}).Check("main", places, []*ast.File{file}, info)
	for node := range ast.Preorder(file) {
		if array, ok := node.(*ast.ArrayType); ok && info.Types[array.Len].Value != nil {
			if length, _ := constant.Float64Val(constant.ToFloat(info.Types[array.Len].Value)); length > mostArrayElements {
				return array
			}
		}
	}
	return nil
}
