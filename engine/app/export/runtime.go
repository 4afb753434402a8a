package export

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"perigee/engine/base/disk"
	"perigee/engine/base/portable"
	"perigee/engine/session/session"
)

// builtEngine is the engine for one target.
type builtEngine struct {
	program []byte
	loader  []byte // for the web: Go's wasm_exec.js, which must match the program
	warning string
}

var systems = map[string]struct{ goos, goarch, magic string }{
	"linux": {"linux", "amd64", "\x7fELF"}, "linux-arm64": {"linux", "arm64", "\x7fELF"}, "windows": {"windows", "amd64", "MZ"},
	"macos": {"darwin", "arm64", "\xcf\xfa\xed\xfe"}, "web": {"js", "wasm", "\x00asm"},
}

func findRuntime(e *session.Engine, o Options) (builtEngine, error) {
	if o.Runtime != "" {
		return givenRuntime(o)
	}
	_, err := exec.LookPath("go")
	canBuild := err == nil && e.Checkout()
	if o.Target == ThisSystem() && (portable.Arithmetic() == portable.Standard || !canBuild) {
		return thisRuntime()
	}
	if !canBuild {
		return builtEngine{}, fmt.Errorf("exporting for %s needs an engine built for it: run this in a Perigee checkout with Go installed, or give --runtime FILE", o.Target)
	}
	return buildRuntime(e.Root, o)
}

func givenRuntime(o Options) (builtEngine, error) {
	built, err := readRuntime(o.Target, o.Runtime, filepath.Dir(o.Runtime))
	if err == nil && mayFuse(built.program) {
		built.warning = fusedWarning + "Build " + o.Runtime + " with -gcflags=" + portable.CompilerFlags
	}
	return built, err
}

// thisRuntime copies the running program.
func thisRuntime() (builtEngine, error) {
	self, err := os.Executable()
	if err != nil {
		return builtEngine{}, err
	}
	built, err := readRuntime(ThisSystem(), self, "")
	if portable.Arithmetic() != portable.Standard {
		built.warning = fusedWarning + "Export in a Perigee checkout with Go installed, or install Perigee with -gcflags=" + portable.CompilerFlags
	}
	return built, err
}

func readRuntime(target, program, loaderFolder string) (built builtEngine, err error) {
	built.program, err = os.ReadFile(program)
	if err == nil && target == "web" {
		built.program, err = unzipped(built.program)
	}
	if err != nil {
		return built, err
	}
	if !bytes.HasPrefix(built.program, []byte(systems[target].magic)) {
		return built, fmt.Errorf("%s: this is not a program for %s", program, target)
	}
	if target == "web" {
		built.loader, err = os.ReadFile(filepath.Join(loaderFolder, "wasm_exec.js"))
		if err != nil {
			return built, fmt.Errorf("a web runtime needs the wasm_exec.js that it was built with beside it: %w", err)
		}
	}
	return built, nil
}

func buildRuntime(checkout string, o Options) (builtEngine, error) {
	target := o.Target
	scratch, err := disk.ScratchFolder(os.TempDir())
	if err != nil {
		return builtEngine{}, err
	}
	defer os.RemoveAll(scratch)
	program, linker := filepath.Join(scratch, "engine"), "-s -w"
	if target == "windows" {
		linker += " -H=windowsgui"
	}
	overlay, err := writeOverlay(checkout, scratch, o)
	if err != nil {
		return builtEngine{}, err
	}
	build := exec.Command("go", "build", "-trimpath", "-gcflags", portable.CompilerFlags, "-overlay", overlay, "-ldflags", linker, "-o", program, ".")
	build.Dir = checkout
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOAMD64=v1", "GOOS="+systems[target].goos, "GOARCH="+systems[target].goarch)
	if output, err := build.CombinedOutput(); err != nil {
		return builtEngine{}, fmt.Errorf("building the engine for %s: %w\n%s", target, err, output)
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return builtEngine{}, err
	}
	return readRuntime(target, program, filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm"))
}
