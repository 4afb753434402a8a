package vfs

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"perigee/engine/base/fault"
)

// Unzip returns the files inside a zip, without junk files.
func Unzip(f *File, mostFiles int, mostBytes int64) (Set, error) {
	return Derive(f, "zip", func() (Set, error) {
		data, err := f.BytesOnce()
		if err != nil {
			return Set{}, err
		}
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
			return Set{}, fault.At(f.Shown, 0, "the zip is damaged or not fully downloaded: %v", err)
		}
		if len(archive.File) > mostFiles {
			return Set{}, fault.At(f.Shown, 0, "%s", fault.OverEngineLimit("the zip holds too many files", "zip_files", mostFiles))
		}
		// The reader fails on an entry that outgrows its declared size, so the declared sizes bound the work.
		room := uint64(mostBytes)
		for _, entry := range archive.File {
			if entry.UncompressedSize64 > room {
				return Set{}, fault.At(f.Shown, 0, "%s", fault.OverEngineLimit("the zip is too large once unpacked", "zip_bytes", mostBytes))
			}
			room -= entry.UncompressedSize64
		}
		return unpack(f.Shown, archive)
	})
}

func unpack(shown string, archive *zip.Reader) (Set, error) {
	files := map[string]*File{}
	for _, entry := range archive.File {
		slashed := strings.ReplaceAll(entry.Name, `\`, "/")
		name := path.Clean(slashed)
		if name == ".." || strings.HasPrefix(name, "../") || path.IsAbs(name) {
			return Set{}, fault.At(shown, 0, "the path %q leaves the zip", entry.Name)
		}
		if strings.HasSuffix(slashed, "/") || entry.Mode()&fs.ModeType != 0 || slices.ContainsFunc(strings.Split(name, "/"), IsJunk) {
			continue
		}
		data, err := readEntry(entry)
		if err != nil {
			return Set{}, fault.At(shown, 0, "cannot unpack %q: %v", entry.Name, err)
		}
		files[path.Join(Composed(path.Dir(name)), Normal(path.Base(name)))] = NewFile(shown+"/"+strings.ToValidUTF8(name, "?"), data)
	}
	return NewSet(files), nil
}

func readEntry(entry *zip.File) ([]byte, error) {
	const encrypted = 1
	if entry.Flags&encrypted != 0 {
		return nil, errors.New("it has a password; unzip it, and use the folder")
	}
	reader, err := entry.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("it is not compressed with Deflate; unzip it, and use the folder")
	} else if err != nil {
		return nil, err
	}
	defer reader.Close()
	data := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead))
	_, err = data.ReadFrom(reader)
	return data.Bytes(), err
}

// Zip returns the files as a zip whose bytes depend only on their names and content.
func Zip(files Set) ([]byte, error) {
	return ZipWith(files, func(string) uint16 { return zip.Deflate })
}

// ZipWith is Zip with a compression method for each file.
func ZipWith(files Set, method func(name string) uint16) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range files.Names() {
		content, err := files.Get(name).Bytes()
		if err != nil {
			return nil, err
		}
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method(name), Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = entry.Write(content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return data.Bytes(), err
}
