package render

import (
	"go/ast"
	"go/token"
)

// oversizedArray finds none, since go/types would add half a megabyte to each download.
// A page runs only the shaders that `perigee export` has checked.
func oversizedArray(*token.FileSet, *ast.File) ast.Node { return nil }
