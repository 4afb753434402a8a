package codec

import "perigee/engine/base/portable"

// Tag is a key that no script can write. It is the Number of a Value of the kind Tagged.
// The first tag of a Node says what the node is, when that is more than a plain table. The numbers are part of the file formats.
type Tag int

const (
	NoTag Tag = iota

	// These come before a table's own pairs.
	Metatable
	Origin  // the path of the table, if a top level made it; Number is a checksum of it as it was made
	Changed // play has changed it since then
	Cache   // its contents are left out

	// These hold the path of something that a top level made.
	ProgramTable    // a class or module; each Reaches that follows is a Changes
	ProgramFunction // followed by its Code
	ProgramVariable
	Changes // followed by the pairs that play has changed in that table
	Reaches

	Code    // which function of the source is meant
	Closure // holds its Code; followed by its Globals if they are its own, and its variables by name
	Globals
	Variable // holds its value

	Builtin      // the name of one of the engine's functions
	BuiltinTable // the name of one of the engine's tables
	Iterator     // its kind; followed by its parts

	Call // a task's call of a function, which it holds; followed by its Wait, and its variables by name
	Wait
)

// Key returns the tag as a key of a Node.
func (t Tag) Key() Value { return Value{Kind: Tagged, Number: float64(t)} }

// Tag returns NoTag for any value but a tag.
func (v Value) Tag() Tag {
	if v.Kind != Tagged || !(v.Number > 0 && v.Number < 256) {
		return NoTag
	}
	return Tag(portable.Int(v.Number))
}

// Head returns a node's first tag, and the value that goes with it.
func (n Node) Head() (Tag, Value) {
	if len(n.Pairs) < 2 {
		return NoTag, Value{}
	}
	return n.Pairs[0].Tag(), n.Pairs[1]
}

// Find returns the value of one of the tags at the start of a node.
func (n Node) Find(tag Tag) (Value, bool) {
	for i := 0; i+1 < len(n.Pairs) && n.Pairs[i].Kind == Tagged; i += 2 {
		if n.Pairs[i].Tag() == tag {
			return n.Pairs[i+1], true
		}
	}
	return Value{}, false
}

// Add appends a pair.
func (n *Node) Add(key, value Value) { n.Pairs = append(n.Pairs, key, value) }

// Text returns a string as a Value.
func Text(text string) Value { return Value{Kind: String, Text: text} }
