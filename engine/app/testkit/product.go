package testkit

import (
	"bytes"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// binaryFolder is where the product is built. Main makes it and removes it.
var binaryFolder string

// Main is the TestMain of a package that runs the product. Linking it takes seconds, so only cli and e2e do.
func Main(m *testing.M) {
	var err error
	binaryFolder, err = os.MkdirTemp("", "perigee-test")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(binaryFolder)
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	command := exec.Command("go", "build", "-ldflags=-s -w", "-o", binaryFolder, ".")
	command.Dir = Checkout
	return command.CombinedOutput()
})

// Binary returns the path of the product, which the first call builds.
func Binary(t testing.TB) string {
	t.Helper()
	if binaryFolder == "" {
		t.Fatal("this package's TestMain must call testkit.Main")
	}
	output, err := build()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return filepath.Join(binaryFolder, "perigee")
}

// Result is how a run of the product ended, and what it printed.
type Result struct {
	Status   int
	Out, Err string
}

// Perigee runs the product in a folder, with an empty home.
func Perigee(t testing.TB, folder string, args ...string) Result {
	t.Helper()
	return PerigeeAtHome(t, folder, t.TempDir(), args...)
}

// PerigeeAtHome is Perigee with a home that lasts from one run to the next.
func PerigeeAtHome(t testing.TB, folder, home string, args ...string) Result {
	t.Helper()
	var out, errs bytes.Buffer
	command := exec.Command(Binary(t), args...)
	command.Dir, command.Stdout, command.Stderr = folder, &out, &errs
	command.Env = append(os.Environ(), "PERIGEE_HOME="+home)
	if err := command.Run(); err != nil {
		if _, ran := errors.AsType[*exec.ExitError](err); !ran {
			t.Fatal(err)
		}
	}
	return Result{command.ProcessState.ExitCode(), out.String(), errs.String()}
}

// Want checks the exit status, and that each part was printed.
func (r Result) Want(t *testing.T, status int, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.Out+r.Err, part) {
			t.Errorf("the output lacks %q:\n%s%s", part, r.Out, r.Err)
		}
	}
	if r.Status != status {
		t.Errorf("status %d, want %d:\n%s%s", r.Status, status, r.Out, r.Err)
	}
}
