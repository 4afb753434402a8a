//go:build !js

package device

import (
	"errors"
	"fmt"
	"time"

	"github.com/atotto/clipboard"
)

// clipboardWait bounds the wait for another program, which owns the copied text and may hang.
const clipboardWait = time.Second

// Clipboard is the system's clipboard. Where that cannot be reached, text can still be copied within the game.
type Clipboard struct {
	// Warn is told why the system's cannot be reached.
	Warn   func(error)
	copied string
}

func (c *Clipboard) Read() string {
	if clipboard.Unsupported {
		if c.copied == "" {
			c.Warn(errors.New("to paste from other programs, install xclip, xsel or wl-clipboard"))
		}
		return c.copied
	}
	read := make(chan string, 1)
	go func() {
		text, _ := clipboard.ReadAll() // it fails when the clipboard holds no text
		read <- text
	}()
	select {
	case text := <-read:
		return text
	case <-time.After(clipboardWait):
		return ""
	}
}

func (c *Clipboard) Write(text string) {
	c.copied = text
	if clipboard.Unsupported {
		return
	}
	go func() {
		if err := clipboard.WriteAll(text); err != nil {
			c.Warn(fmt.Errorf("cannot copy: %w", err))
		}
	}()
}
