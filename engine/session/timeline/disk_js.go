package timeline

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"syscall/js"
)

// In a browser, files are entries of localStorage, each of which is replaced in one step.

// storage turns the exceptions of a full or forbidden store into errors.
func storage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage: %v", thrown)
		}
	}()
	return js.Global().Get("localStorage").Call(method, args...), nil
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
