package download

import (
	"context"
	"errors"
	"time"
)

// Client fetches nothing in a browser, where there is no mods folder. That keeps net/http out of the page's download.
type Client struct{ Stall time.Duration }

// Get always fails.
func (Client) Get(context.Context, string, int64, func(done, total int64)) ([]byte, error) {
	return nil, errors.New("a web page takes no mods")
}
