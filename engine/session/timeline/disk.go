//go:build !js

package timeline

import (
	"errors"
	"os"

	"perigee/engine/base/disk"
	"perigee/engine/base/fault"
)

func readBytes(path string, mostBytes int64) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("this is not a file")
	} else if err == nil && info.Size() > mostBytes {
		return nil, errors.New(fault.OverEngineLimit("the file is too large", "file_bytes", mostBytes))
	}
	return os.ReadFile(path)
}

func writeBytes(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("this is not a file") // the previous version could not be kept beside a device
	}
	return disk.Write(path, data)
}

func rename(from, to string) error { return os.Rename(from, to) }

// Exists reports whether there is a file at a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// List returns the names of the files in a folder, each with a value that changes when the file does.
func List(folder string) map[string]any {
	stamps := map[string]any{}
	entries, _ := os.ReadDir(folder) // one that does not exist has none
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			stamps[entry.Name()] = [2]int64{info.Size(), info.ModTime().UnixNano()}
		}
	}
	return stamps
}
