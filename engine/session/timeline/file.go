// Package timeline holds a game's past: the file formats of saves and recordings, and the keyframes that rewind uses.
package timeline

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
)

// Kind is what a file holds.
type Kind string

const (
	SaveFile      Kind = "save"
	RecordingFile Kind = "recording"
	ProgressFile  Kind = "progress"
	SettingsFile  Kind = "settings"
)

// Format returns the newest version of a kind of file, which is what this build writes.
// Version 2 only adds to version 1, so the same code reads both. It was raised because older builds would drop what it adds.
func (kind Kind) Format() int {
	if kind == SettingsFile {
		return 1
	}
	return 2
}

// PreviousSuffix names the copy that is kept of a file when it is replaced.
const PreviousSuffix = ".previous"

// Pack returns a file's bytes: a line such as "perigee save 1", then CBOR in gzip, whose checksum covers it.
func Pack(kind Kind, content any) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "perigee %s %d\n", kind, kind.Format())
	zipper := gzip.NewWriter(&out)
	zipper.Write(codec.Encode(content)) // writing to memory cannot fail
	zipper.Close()
	return out.Bytes()
}

// ErrNewer is matched by the error for a file in a later format than this build knows.
var ErrNewer = errors.New("from a newer Perigee")

// ErrBusy is the error of Lock when another process does not unlock in time.
var ErrBusy = errors.New("another Perigee has kept it locked")

// longestLockWait is far more than a write takes. Only a process that is stuck or suspended holds a lock for so long.
const longestLockWait = 2 * time.Second

var errCut = errors.New("the file is cut short")

// open checks a file's first line, and returns the rest.
func open(kind Kind, data []byte) (body []byte, err error) {
	line, body, whole := bytes.Cut(data, []byte("\n"))
	var found Kind
	var format int
	_, err = fmt.Sscanf(string(line[:min(len(line), 64)]), "perigee %s %d", &found, &format)
	switch {
	case len(data) == 0:
		return nil, errors.New("the file is empty")
	case !whole && strings.HasPrefix(fmt.Sprintf("perigee %s %d", kind, kind.Format()), string(line)):
		return nil, errCut
	case err != nil || format < 1:
		return nil, fmt.Errorf("this is not a Perigee %s file", kind)
	case found != kind:
		return nil, fmt.Errorf("this is a %s file, not a %s file", found, kind)
	case format > kind.Format():
		return nil, fmt.Errorf("the file is in format %d, %w; this one reads up to format %d", format, ErrNewer, kind.Format())
	}
	return body, nil
}

// Unpack reads what Pack wrote, refusing content of more than mostBytes.
func Unpack(kind Kind, data []byte, mostBytes int64, into any) error {
	body, err := open(kind, data)
	if err != nil {
		return err
	}
	content, err := unzip(body, mostBytes+1)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errCut
	case int64(len(content)) > mostBytes:
		return errors.New(fault.OverEngineLimit("the file is too large once unpacked", "file_bytes", mostBytes))
	case err == nil:
		err = codec.Decode(content, into)
	}
	if err != nil {
		return fmt.Errorf("the file is damaged: %w", err)
	}
	return nil
}

func unzip(data []byte, mostBytes int64) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, mostBytes))
}

// Read reads a file. The error of one that does not exist matches fs.ErrNotExist.
func Read(kind Kind, path string, mostBytes int64, into any) error {
	data, err := readBytes(path, mostBytes)
	if err == nil {
		err = Unpack(kind, data, mostBytes, into)
	}
	return placed(path, "", err)
}

// Write replaces a file in one step, so that a full disk or a kill leaves the last good one. That one is kept beside it.
// A damaged one is set aside, and one in a newer format is never replaced.
func Write(kind Kind, path string, content any) error {
	data := Pack(kind, content)
	err := keepPrevious(kind, path, data)
	if err == nil {
		err = writeBytes(path, data)
	}
	return placed(path, "cannot write: ", err)
}

func keepPrevious(kind Kind, path string, next []byte) error {
	previous, err := readBytes(path, 1<<31)
	if err != nil || len(previous) == 0 || bytes.Equal(previous, next) {
		return nil
	}
	switch body, err := open(kind, previous); {
	case errors.Is(err, ErrNewer):
		return err
	case err == errCut || err == nil && !intact(body):
		_, err = SetAside(path)
		return err
	}
	return writeBytes(path+PreviousSuffix, previous)
}

// intact reports whether a body is complete and passes its checksum.
func intact(body []byte) bool {
	reader, err := gzip.NewReader(bytes.NewReader(body))
	if err == nil {
		_, err = io.Copy(io.Discard, reader)
	}
	return err == nil
}

// SetAside renames a file that cannot be read, so that writing a new one does not lose it. It returns the new path.
func SetAside(path string) (string, error) {
	for n := 1; ; n++ {
		if aside := fmt.Sprintf("%s.damaged-%d", path, n); !Exists(aside) {
			return aside, rename(path, aside)
		}
	}
}

func placed(path, doing string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	if err != nil {
		return fmt.Errorf("%s: %s%w", path, doing, err)
	}
	return nil
}

// Retire removes a file, and keeps it as the previous version.
func Retire(path string) error {
	return placed(path, "cannot delete: ", rename(path, path+PreviousSuffix))
}
