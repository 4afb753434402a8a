// Package disk writes files whole or not at all, so that a kill or a full disk never leaves half of one.
package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// File is a file to write.
type File struct {
	Name       string // inside the folder, with "/" between its parts
	Data       []byte
	Executable bool
}

// Write replaces a file in one step, and makes its folder if needed. A link is followed, and a device or pipe is written directly.
func Write(path string, data []byte) error {
	if isStream(path) {
		return os.WriteFile(path, data, 0o644)
	}
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	folder := filepath.Dir(target)
	err := os.MkdirAll(folder, 0o755)
	if err == nil {
		err = replaceAll(folder, []File{{Name: filepath.Base(target), Data: data}})
	}
	return cannotWrite(path, err)
}

// isStream reports whether a path is something that a rename must not replace, such as /dev/null or /dev/stdout.
func isStream(path string) bool {
	info, err := os.Stat(path)
	special := err == nil && info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe) != 0
	return special || strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/")
}

// WriteFolder writes some files that belong together. A new folder appears in one step, with all of them.
// In a folder that exists, other files stay, and none is replaced until all the new ones are safely on the disk.
func WriteFolder(folder string, files []File) error {
	if _, err := os.Stat(folder); err == nil {
		return cannotWrite(folder, replaceAll(folder, files))
	}
	return cannotWrite(folder, createFolder(filepath.Clean(folder), files))
}

func createFolder(folder string, files []File) error {
	parent := filepath.Dir(folder)
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return err
	}
	scratch, err := ScratchFolder(parent)
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	staged := filepath.Join(scratch, "new") // the scratch folder itself is private to this user
	if err := stage(staged, files); err != nil {
		return err
	}
	return os.Rename(staged, folder)
}

func replaceAll(folder string, files []File) error {
	scratch, err := ScratchFolder(folder)
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := stage(scratch, files); err != nil {
		return err
	}
	for _, f := range files {
		if err := replace(filepath.Join(scratch, f.Name), filepath.Join(folder, f.Name)); err != nil {
			return err
		}
	}
	return nil
}

// replace moves a file into place, and gives it the permissions of the one that was there.
func replace(from, to string) error {
	old, err := os.Stat(to)
	switch {
	case err != nil:
		err = os.MkdirAll(filepath.Dir(to), 0o755)
	case old.IsDir():
		err = errors.New("a folder has that name")
	default:
		os.Chmod(from, old.Mode().Perm()) // some file systems have no permissions
	}
	if err != nil {
		return err
	}
	return atomic.ReplaceFile(from, to)
}

func stage(folder string, files []File) error {
	for _, f := range files {
		if err := writeAndSync(filepath.Join(folder, f.Name), f); err != nil {
			return err
		}
	}
	return nil
}

func writeAndSync(path string, f File) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	if f.Executable {
		mode = 0o755
	}
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = out.Write(f.Data)
	if err == nil {
		err = out.Sync() // or a power cut after the rename could leave an empty file
	}
	return errors.Join(err, out.Close())
}

// cannotWrite names the path that the user knows, in place of a temporary one.
func cannotWrite(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	} else if inner, ok := errors.AsType[*os.LinkError](err); ok {
		err = inner.Err
	}
	if err != nil {
		return &fs.PathError{Op: "cannot write", Path: path, Err: err}
	}
	return nil
}
