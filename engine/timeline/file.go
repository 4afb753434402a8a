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

	"perigee/engine/fault"
	"perigee/engine/value"
)

// Kind is what a file holds.
type Kind string

const (
	SaveFile      Kind = "save"
	RecordingFile Kind = "recording"
	ProgressFile  Kind = "progress"
	SettingsFile  Kind = "settings"
)

// Format is the newest version of each kind of file, which is what this build writes.
const Format = 1

// PreviousSuffix names the copy that is kept of a file when it is replaced.
const PreviousSuffix = ".previous"

// Pack returns a file's bytes: a line such as "perigee save 1", then CBOR in gzip, whose checksum covers it.
func Pack(kind Kind, content any) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "perigee %s %d\n", kind, Format)
	zipper := gzip.NewWriter(&out)
	zipper.Write(value.Encode(content)) // writing to memory cannot fail
	zipper.Close()
	return out.Bytes()
}

// Unpack reads what Pack wrote, refusing content of more than mostBytes.
func Unpack(kind Kind, data []byte, mostBytes int64, into any) error {
	line, body, whole := bytes.Cut(data, []byte("\n"))
	var found Kind
	var format int
	_, err := fmt.Sscanf(string(line[:min(len(line), 64)]), "perigee %s %d", &found, &format)
	switch {
	case len(data) == 0:
		return errors.New("the file is empty")
	case !whole && strings.HasPrefix(fmt.Sprintf("perigee %s %d", kind, Format), string(line)):
		return errors.New("the file is cut short")
	case err != nil || format < 1:
		return fmt.Errorf("this is not a Perigee %s file", kind)
	case found != kind:
		return fmt.Errorf("this is a %s file, not a %s file", found, kind)
	case format > Format:
		return fmt.Errorf("the file is in format %d, from a newer Perigee; this one reads up to format %d", format, Format)
	}
	content, err := unzip(body, mostBytes+1)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errors.New("the file is cut short")
	case int64(len(content)) > mostBytes:
		return errors.New(fault.OverLimit("the file is too large once unpacked", "file_bytes", mostBytes))
	case err == nil:
		err = value.Decode(content, into)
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
func Write(kind Kind, path string, content any) error {
	data := Pack(kind, content)
	if previous, err := readBytes(path, 1<<31); err == nil && !bytes.Equal(previous, data) && !(damaged(kind, previous) && Exists(path+PreviousSuffix)) {
		if err := writeBytes(path+PreviousSuffix, previous); err != nil {
			return placed(path, "cannot write: ", err)
		}
	}
	return placed(path, "cannot write: ", writeBytes(path, data))
}

// damaged reports whether a file of a kind has lost its end or fails its checksum, and so must not replace a good copy.
func damaged(kind Kind, data []byte) bool {
	header := fmt.Appendf(nil, "perigee %s %d\n", kind, Format)
	body, ours := bytes.CutPrefix(data, header)
	if !ours {
		return bytes.HasPrefix(header, data)
	}
	reader, err := gzip.NewReader(bytes.NewReader(body))
	if err == nil {
		_, err = io.Copy(io.Discard, reader)
	}
	return err != nil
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
