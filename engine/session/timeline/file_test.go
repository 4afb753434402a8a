//go:build linux

package timeline

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantTick(t *testing.T, path string, tick int64) {
	t.Helper()
	var save Save
	if must(t, Read(SaveFile, path, 1<<20, &save)); save.Tick != tick {
		t.Errorf("%s is of tick %d, want %d", filepath.Base(path), save.Tick, tick)
	}
}

func TestAFailedWriteLeavesTheLastGoodSave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.save")
	must(t, Write(SaveFile, path, Save{Tick: 1}))
	large := Save{Tick: 2}
	for range 4000 {
		large.Game += rand.Text()
	}

	// A limit on the size of this process's files stops the write half way, as a full disk would.
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 16 << 10, Max: usual.Max}))
	err := Write(SaveFile, path, large)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	if err == nil || !strings.Contains(err.Error(), "a.save: cannot write") {
		t.Errorf("the error is %v", err)
	}
	wantTick(t, path, 1)
	if left, _ := filepath.Glob(path + "[0-9]*"); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestADamagedSaveNeverReplacesTheGoodCopy(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.save")
	must(t, Write(SaveFile, path, Save{Tick: 1}))
	must(t, Write(SaveFile, path, Save{Tick: 2}))
	for _, size := range []int64{30, 5, 0} {
		must(t, os.Truncate(path, size))
		must(t, Write(SaveFile, path, Save{Tick: 3}))
		wantTick(t, path, 3)
		wantTick(t, path+PreviousSuffix, 1)
	}
	if kept, err := os.ReadFile(path + ".damaged-1"); len(kept) != 30 {
		t.Errorf("the damaged save is not kept: %v", err)
	}
}
