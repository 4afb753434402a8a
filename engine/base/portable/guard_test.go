package portable_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// guarded is the code that can reach a game's state.
var guarded = []string{
	"perigee/engine/base/...", "perigee/engine/content/...", "perigee/engine/sim/...",
	"perigee/engine/lua/...", "perigee/engine/session/...", "perigee/bindings/...",
}

// libraries do arithmetic for the engine. Those of their functions that lead to a refused one are refused too.
var libraries = []string{"github.com/jakecoffman/cp/v2", "github.com/go-gl/mathgl/mgl64"}

// allowed lists the functions of package math that are exact, or are plain Go on amd64, arm64 and wasm and call only others like them.
var allowed = strings.Fields(`Abs Acos Asin Atan Atan2 Ceil Cos Dim FMA Float32frombits Float64frombits Floor Frexp Inf IsInf IsNaN
	Ldexp Max Min Mod Modf NaN Nextafter Pow10 Remainder Round RoundToEven Sin Sincos Sqrt Tan Trunc`)

type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	DepOnly                 bool
}

// guard finds arithmetic that is not portable.
type guard struct {
	t        *testing.T
	files    *token.FileSet
	packages map[string]listedPackage
	importer types.Importer
	refused  map[string]bool // functions of the libraries, by full name
}

func newGuard(t *testing.T) *guard {
	list := exec.Command("go", slices.Concat([]string{"list", "-deps", "-export", "-json=ImportPath,Dir,Export,GoFiles,DepOnly"}, guarded)...)
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	g := &guard{t: t, files: token.NewFileSet(), packages: map[string]listedPackage{}, refused: map[string]bool{}}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		g.packages[p.ImportPath] = p
	}
	g.importer = importer.ForCompiler(g.files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(g.packages[path].Export) })
	for _, library := range libraries {
		g.refuseCallers(g.packages[library])
	}
	return g
}

func (g *guard) read(p listedPackage) (files []*ast.File, info *types.Info) {
	for _, name := range p.GoFiles {
		file, err := parser.ParseFile(g.files, filepath.Join(p.Dir, name), nil, 0)
		if err != nil {
			g.t.Fatal(err)
		}
		files = append(files, file)
	}
	info = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{}}
	if _, err := (&types.Config{Importer: g.importer}).Check(p.ImportPath, g.files, files, info); err != nil {
		g.t.Fatal(err)
	}
	return files, info
}

// refusedFunction returns the full name of the function that a node names, if that is refused.
func (g *guard) refusedFunction(node ast.Node, info *types.Info) string {
	name, _ := node.(*ast.Ident)
	fn, isFunction := info.Uses[name].(*types.Func)
	if !isFunction || fn.Pkg() == nil {
		return ""
	}
	from := fn.Pkg().Path()
	if from == "math" && !slices.Contains(allowed, fn.Name()) || from == "math/cmplx" || g.refused[fn.FullName()] {
		return fn.FullName()
	}
	return ""
}

func (g *guard) refuseCallers(library listedPackage) {
	files, info := g.read(library)
	for before := -1; before != len(g.refused); {
		before = len(g.refused)
		for _, file := range files {
			for _, declaration := range file.Decls {
				fn, isFunction := declaration.(*ast.FuncDecl)
				if !isFunction {
					continue
				}
				for node := range ast.Preorder(fn) {
					if g.refusedFunction(node, info) != "" {
						g.refused[info.Defs[fn.Name].(*types.Func).FullName()] = true
					}
				}
			}
		}
	}
}

func has(t types.Type, kind types.BasicInfo) bool {
	basic, isBasic := t.Underlying().(*types.Basic)
	return isBasic && basic.Info()&kind != 0
}

// convertsFloatToInteger leaves out constants, which the compiler checks, and durations, which are never state.
func convertsFloatToInteger(node ast.Node, info *types.Info) bool {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || !info.Types[call.Fun].IsType() {
		return false
	}
	to, from := info.TypeOf(call), info.Types[call.Args[0]]
	return has(to, types.IsInteger) && has(from.Type, types.IsFloat) && from.Value == nil && to.String() != "time.Duration"
}

func (g *guard) findings(p listedPackage) (found []string) {
	files, info := g.read(p)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			place := g.files.Position(node.Pos())
			if name := g.refusedFunction(node, info); name != "" {
				found = append(found, fmt.Sprintf("%v: %s differs between processors; use package portable, or geom.Vec.Length for Hypot", place, name))
			} else if convertsFloatToInteger(node, info) {
				found = append(found, fmt.Sprintf("%v: this conversion differs between processors when the float does not fit; use portable.Int", place))
			}
		}
	}
	return found
}

func TestTheEngineUsesOnlyPortableArithmetic(t *testing.T) {
	g := newGuard(t)
	for path, p := range g.packages {
		if p.DepOnly || path == "perigee/engine/base/portable" {
			continue
		}
		for _, finding := range g.findings(p) {
			t.Error(finding)
		}
	}

	t.Run("the guard finds each kind", func(t *testing.T) {
		found := g.findings(listedPackage{ImportPath: "sample", Dir: "testdata", GoFiles: []string{"sample.go"}})
		want := []string{"math.Exp", "math.Pow", "math.Signbit", "NewPivotJoint", "Vec2).Len", "portable.Int", "portable.Int"}
		if !slices.EqualFunc(found, want, strings.Contains) {
			t.Errorf("it found:\n%s", strings.Join(found, "\n"))
		}
	})
}
