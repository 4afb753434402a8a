package disk_test

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/base/disk"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantTree checks everything in a folder, given as "folder/" and "file=content".
func wantTree(t *testing.T, folder, want string) {
	t.Helper()
	var found []string
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if data, readErr := os.ReadFile(filepath.Join(folder, name)); readErr == nil {
			found = append(found, name+"="+string(data))
		} else if name != "." {
			found = append(found, name+"/")
		}
		return err
	}))
	if got := strings.Join(found, " "); got != want {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestAFolderIsWrittenWholeOrNotAtAll(t *testing.T) {
	parent := t.TempDir()
	out := filepath.Join(parent, "out")
	first := []disk.File{{Name: "a", Data: []byte("1")}, {Name: "in/b", Data: []byte("1")}}
	failing := []disk.File{{Name: "a", Data: []byte("2")}, {Name: "a/b"}} // a file cannot be a folder too
	if err := disk.WriteFolder(out, failing); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+out+": ") {
		t.Errorf("got %v", err)
	}
	wantTree(t, parent, "")
	must(t, disk.WriteFolder(out, first))
	must(t, disk.Write(filepath.Join(out, "own"), []byte("mine")))
	if disk.WriteFolder(out, failing) == nil {
		t.Error("it did not fail")
	}
	wantTree(t, out, "a=1 in/ in/b=1 own=mine")
	must(t, disk.WriteFolder(out, failing[:1]))
	wantTree(t, out, "a=2 in/ in/b=1 own=mine")
}

func TestAWriteFollowsALink(t *testing.T) {
	folder := t.TempDir()
	must(t, disk.Write(filepath.Join(folder, "real"), []byte("1")))
	if err := os.Symlink("real", filepath.Join(folder, "link")); err != nil {
		t.Skip(err)
	}
	must(t, disk.Write(filepath.Join(folder, "link"), []byte("2")))
	wantTree(t, folder, "link=2 real=2")
}

func TestOnlyWhatAnEndedProcessLeftIsCleared(t *testing.T) {
	ended := exec.Command(os.Args[0], "-test.run=^$")
	must(t, ended.Run())
	folder := t.TempDir()
	left := filepath.Join(folder, fmt.Sprintf(".perigee-%d-1.tmp", ended.Process.Pid))
	must(t, os.MkdirAll(filepath.Join(left, "half"), 0o755))
	must(t, os.Mkdir(filepath.Join(folder, "own.tmp"), 0o755))
	inUse, err := disk.ScratchFolder(folder)
	must(t, err)
	must(t, disk.Write(filepath.Join(folder, "a"), []byte("1")))
	wantTree(t, folder, filepath.Base(inUse)+"/ a=1 own.tmp/")
}
