// Package fault is the one kind of error that users read: a file, a line and a cause.
package fault

import (
	"errors"
	"fmt"
	"strings"
)

// Error is a fault in something a user wrote.
type Error struct {
	File         string
	Line, Column int // 0 when unknown
	Message      string
	Source       string   // the text of the line
	Trace        []string // innermost call first
	Owner        string   // the game or mod that was running
	Limit        bool     // a limit was broken
	Memory       bool     // the limit is memory_mb
	Measured     bool     // Owner was measured to hold the memory, so the tick need not be rerun to find who is at fault
}

// At returns a fault at a line of a file.
func At(file string, line int, format string, args ...any) *Error {
	return &Error{File: file, Line: line, Message: fmt.Sprintf(format, args...)}
}

// From returns err as a fault, placing it in file if it has no place of its own.
func From(err error, file string) *Error {
	if f, ok := errors.AsType[*Error](err); ok {
		return f
	}
	return &Error{File: file, Message: err.Error()}
}

// Place returns "file:line:column", as far as they are known.
func (e *Error) Place() string {
	switch {
	case e.Column > 0:
		return fmt.Sprintf("%s:%d:%d", e.File, e.Line, e.Column)
	case e.Line > 0:
		return fmt.Sprintf("%s:%d", e.File, e.Line)
	}
	return e.File
}

func (e *Error) Error() string {
	if e.File == "" {
		return e.Message
	}
	return e.Place() + ": " + e.Message
}

// Detail returns the message with its source line and traceback.
func (e *Error) Detail() string {
	lines := []string{e.Error()}
	if e.Source != "" {
		lines = append(lines, fmt.Sprintf("  %d | %s", e.Line, e.Source))
	}
	if len(e.Trace) > 1 {
		for _, call := range e.Trace {
			lines = append(lines, "  at "+call)
		}
	}
	return strings.Join(lines, "\n")
}

// OverLimit returns the message for an exceeded limit, with its key and where to raise it.
func OverLimit(what, key string, limit any) string {
	return fmt.Sprintf("%s (limits.%s = %v; raise it under [limits] in game.toml or engine.toml)", what, key, limit)
}

// OverEngineLimit is OverLimit for a limit that a game cannot set.
func OverEngineLimit(what, key string, limit any) string {
	return fmt.Sprintf("%s (limits.%s = %v; raise it under [limits] in engine.toml)", what, key, limit)
}

// Shorten cuts text that a user supplied to a length fit for a message.
func Shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "..."
}
