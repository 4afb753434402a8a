package timeline

import (
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strings"
	"syscall/js"
)

// In a browser, files are entries of localStorage, each of which is replaced in one step.
// The page hands it over as perigeeStorage, or a stand-in where it is blocked.

// storage turns the exceptions of a full or forbidden store into errors.
func storage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage: %v", thrown)
		}
	}()
	return js.Global().Get("perigeeStorage").Call(method, args...), nil
}

func readBytes(path string, _ int64) ([]byte, error) {
	item, err := storage("getItem", path)
	if err != nil || item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return base64.StdEncoding.DecodeString(item.String())
}

func writeBytes(path string, data []byte) error {
	_, err := storage("setItem", path, base64.StdEncoding.EncodeToString(data))
	return err
}

func rename(from, to string) error {
	item, err := storage("getItem", from)
	if err == nil {
		_, err = storage("setItem", to, item)
	}
	if err == nil {
		_, err = storage("removeItem", from)
	}
	return err
}

// Exists reports whether there is a file at a path.
func Exists(path string) bool {
	item, err := storage("getItem", path)
	return err == nil && !item.IsNull()
}

// List returns the names of the files in a folder, each with a value that changes when the file does.
func List(folder string) map[string]any {
	stamps := map[string]any{}
	for i := 0; ; i++ {
		key, err := storage("key", i)
		if err != nil || key.IsNull() {
			return stamps
		}
		name, inside := strings.CutPrefix(key.String(), folder+"/")
		if item, err := storage("getItem", key); inside && err == nil && !strings.Contains(name, "/") {
			stamps[name] = crc32.ChecksumIEEE([]byte(item.String()))
		}
	}
}
