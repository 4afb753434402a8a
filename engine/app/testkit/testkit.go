// Package testkit runs games for the tests of other packages. Only tests import it, from external _test packages.
package testkit

import (
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// Checkout is the top folder of the repository.
var Checkout = findCheckout()

var heapFloor []byte

func init() { PadHeap(64) }

// PadHeap makes the heap look larger, so that the garbage collector runs less often among small games. It takes no real memory.
// Benchmarks get none, since a real game has none.
func PadHeap(megabytes int) {
	benchmarking := slices.ContainsFunc(os.Args, func(arg string) bool { return strings.HasPrefix(arg, "-test.bench") })
	if !benchmarking {
		heapFloor = make([]byte, megabytes<<20)
		runtime.KeepAlive(heapFloor) // the linker would drop a variable that nothing reads
	}
}

func findCheckout() string {
	folder, err := os.Getwd()
	if err != nil {
		log.Fatal(err)
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	log.Fatal("the tests must run inside the repository")
	return ""
}

// InCI reports whether the further seeds and soak runs are wanted.
func InCI() bool { return os.Getenv("CI") != "" }

// Rounds returns how many seeds or ticks a test uses: quick normally, and full when CI is set.
func Rounds(quick, full int) int {
	if InCI() {
		return full
	}
	return quick
}

// Soak skips a long test unless CI is set.
func Soak(t testing.TB) {
	t.Helper()
	if !InCI() {
		t.Skip("this long test runs when CI is set")
	}
}

// SoakIfNamed is Soak for the subtests with some names. It is for cases that run until a limit on time or memory stops them.
func SoakIfNamed(t testing.TB, names ...string) {
	t.Helper()
	if slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix(t.Name(), "/"+strings.ReplaceAll(name, " ", "_")) }) {
		Soak(t)
	}
}

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
