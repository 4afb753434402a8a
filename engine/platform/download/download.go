//go:build !js

// Package download fetches files for a player who has asked for them. No script can reach it.
package download

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

// Client gives up on a host that sends nothing for some time.
type Client struct{ Stall time.Duration }

// Get returns what is at an address, and tells progress how many bytes have come, of how many or -1.
func (c Client) Get(ctx context.Context, address string, mostBytes int64, progress func(done, total int64)) ([]byte, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(c.Stall, func() { cancel(fmt.Errorf("the download has stalled: nothing came for %v", c.Stall)) })
	defer watchdog.Stop()
	data, err := get(ctx, address, mostBytes, func(done, total int64) {
		watchdog.Reset(c.Stall)
		progress(done, total)
	})
	failed, isRequest := errors.AsType[*url.Error](err)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case isRequest:
		return nil, failed.Err // the caller names the address
	}
	return data, err
}

func get(ctx context.Context, address string, mostBytes int64, progress func(done, total int64)) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the host answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	var data bytes.Buffer
	for chunk := make([]byte, 64<<10); ; {
		if max(response.ContentLength, int64(data.Len())) > mostBytes {
			return nil, fmt.Errorf("the download is larger than the %d bytes that it may have", mostBytes)
		}
		if err == io.EOF {
			return data.Bytes(), nil
		} else if err != nil {
			return nil, fmt.Errorf("the download is cut short, after %d bytes: %w", data.Len(), err)
		}
		var count int
		count, err = response.Body.Read(chunk)
		data.Write(chunk[:count])
		progress(int64(data.Len()), response.ContentLength)
	}
}
