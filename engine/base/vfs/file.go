package vfs

import (
	"bytes"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perigee/engine/base/fault"
)

// File is one version of a file. A file that has not changed keeps its pointer from scan to scan, so it can key a cache.
type File struct {
	Shown    string // the path to show in messages
	Size     int64
	info     fs.FileInfo // as last scanned
	deferred bool        // read on first use, so its content cannot be compared
	read     func() ([]byte, error)
	reread   func() ([]byte, error) // read, without keeping the result
	disk     *diskFile              // set for a deferred file that can be read in parts
	derived  sync.Map
	held     atomic.Bool // a deferred file has been read, and its content is kept
}

// NewFile returns a file with the given content.
func NewFile(shown string, data []byte) *File {
	return &File{Shown: shown, Size: int64(len(data)), read: func() ([]byte, error) { return data, nil }}
}

// Bytes returns the content, which the caller must not change.
func (f *File) Bytes() ([]byte, error) {
	f.held.Store(true)
	data, err := f.read()
	if err != nil {
		return nil, fault.From(err, f.Shown)
	}
	return data, nil
}

// BytesOnce is like Bytes, for a caller that needs the content only once. A large file is read again and not cached.
func (f *File) BytesOnce() ([]byte, error) {
	if !f.deferred {
		return f.Bytes()
	}
	data, err := f.reread()
	if err != nil {
		return nil, fault.From(err, f.Shown)
	}
	return data, nil
}

// Text returns the content as UTF-8 with "\n" line ends.
func (f *File) Text() (string, error) {
	return Derive(f, "text", func() (string, error) {
		data, err := f.Bytes()
		if err != nil {
			return "", err
		}
		text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
		if err != nil {
			return "", fault.From(err, f.Shown)
		}
		if at := bytes.IndexByte(text, 0); at >= 0 {
			return "", fault.At(f.Shown, 1+bytes.Count(text[:at], []byte("\n")), "this is not a text file; save it as UTF-8")
		}
		if bytes.HasPrefix(text, []byte(`{\rtf1`)) {
			return "", fault.At(f.Shown, 1, "this is rich text (RTF); save it as plain text")
		}
		return strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n").Replace(string(text)), nil
	})
}

// NotUTF8 returns a warning for the first line that Text could not make sense of, or nil.
func (f *File) NotUTF8() *fault.Error {
	if f.deferred {
		return nil
	}
	warning, _ := Derive(f, "encoding", func() (*fault.Error, error) {
		data, _ := f.read() // a file that cannot be read is refused where it is used
		if utf8.Valid(data) {
			return nil, nil
		}
		text, _ := f.Text()
		before, _, garbled := strings.Cut(text, string(utf8.RuneError))
		if !garbled {
			return nil, nil
		}
		return fault.At(f.Shown, 1+strings.Count(before, "\n"), "this line is not UTF-8, so its text is garbled; save the file as UTF-8"), nil
	})
	return warning
}

// Derive returns the result of build, cached by key for this version of the file.
func Derive[T any](f *File, key any, build func() (T, error)) (T, error) {
	once, ok := f.derived.Load(key)
	if !ok {
		once, _ = f.derived.LoadOrStore(key, sync.OnceValues(build))
	}
	return once.(func() (T, error))()
}

// DropDerived forgets what Derive has made, for a version that is no longer in use. It is made again if it is needed.
func (f *File) DropDerived() { f.derived.Clear() }

// BytesHeld returns how much of the content is in memory.
func (f *File) BytesHeld() int {
	if f.deferred && !f.held.Load() {
		return 0
	}
	return int(f.Size)
}

// Line returns the text of a line, counted from 1, or "".
func (f *File) Line(n int) string {
	if f.Size > largestEagerFile {
		return "" // do not read a large file just for a message, which may be that the file is too large
	}
	text, _ := f.Text() // a file that is not text has no lines
	for line := range strings.Lines(text) {
		n--
		if n == 0 {
			return fault.Shorten(strings.TrimRight(line, "\n"), 200)
		}
	}
	return ""
}
