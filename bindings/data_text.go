package bindings

import (
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
)

// dataText is text to parse, and the call that asked for it.
type dataText struct {
	script.Call
	text string
	file *vfs.File // nil for a string of the script's
}

// givenText takes the first argument as the text.
func givenText(c script.Call) dataText { return dataText{Call: c, text: c.Arg(1).String()} }

// fileText takes the first argument as the path of the text.
func fileText(c script.Call) dataText {
	f := assetFile(c.Arg(1))
	if f.Size > int64(c.Sim.Limits.StringBytes) {
		c.Exceed(f.Shown+" is too long to read as text", "string_bytes", c.Sim.Limits.StringBytes)
	}
	text, err := f.Text()
	c.Check(err)
	if f.NotUTF8() != nil {
		c.Sim.Cue(sim.Warning{Error: new(*f.NotUTF8())})
	}
	return dataText{Call: c, text: text, file: f}
}

// failAt raises an error at a place in the text. The column is 0 if it is not known.
func (d dataText) failAt(line, column int, cause string) {
	switch {
	case d.file != nil:
		d.Runtime.Files.Quote(d.file)
		d.Check(&fault.Error{File: d.file.Shown, Line: line, Column: column, Message: cause})
	case column > 0:
		d.Fail("line %d, column %d: %s", line, column, cause)
	default:
		d.Fail("line %d: %s", line, cause)
	}
}
