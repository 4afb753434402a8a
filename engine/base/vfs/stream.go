package vfs

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// OnDisk returns a reader of a large file that holds none of it in memory. It returns nil for any other file.
// Reading fails once the file on disk is another version.
func (f *File) OnDisk() *io.SectionReader {
	if f.disk == nil {
		return nil
	}
	return io.NewSectionReader(f.disk, 0, f.Size)
}

// diskFile opens its file for each read, since on Windows an open file cannot be replaced.
type diskFile struct {
	path    string
	scanned fs.FileInfo
}

func (d *diskFile) ReadAt(into []byte, at int64) (int, error) {
	file, err := os.Open(d.path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	now, err := file.Stat()
	if err != nil {
		return 0, err
	} else if now.Size() != d.scanned.Size() || !now.ModTime().Equal(d.scanned.ModTime()) {
		return 0, errors.New("it changed while it was being read")
	}
	return file.ReadAt(into, at)
}
