//go:build !js

package timeline

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Lock keeps other processes from locking a folder until unlock is called. The system unlocks it if this process is killed.
// Where no lock can be made, as on a read-only disk, the caller goes on without one. The only error is ErrBusy.
func Lock(folder string) (unlock func(), err error) {
	os.MkdirAll(folder, 0o755) // if this fails, so does the lock
	lock := flock.New(filepath.Join(folder, ".lock"))
	waiting, cancel := context.WithTimeout(context.Background(), longestLockWait)
	defer cancel()
	_, err = lock.TryLockContext(waiting, time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrBusy
	}
	return func() { lock.Close() }, nil
}
