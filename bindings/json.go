package bindings

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

const (
	deepestJSON   = 200
	jsonValueWork = 20
)

var jsonOptions = &script.Shape{Name: "JsonOptions", Doc: "How `json.encode` writes its text.", Keys: []string{
	"indent?: integer -- Spaces for each level, up to 8; with 0, the text is one line.",
}}

func init() {
	register(script.Module{
		Name: "json", Library: true, Doc: "JSON text, to and from Lua values.", Shapes: []*script.Shape{jsonOptions},
		Funcs: []script.Func{
			{Name: "decode", Sig: "text: string -> any", When: script.Always, Call: func(c script.Call) int { return decodeJSON(givenText(c)) },
				Doc: "Returns the value. `null` is nil, and leaves a gap in a list. An error gives the line of the text and the cause."},
			{Name: "read", Sig: "path: string -> any", When: script.Always, Call: func(c script.Call) int { return decodeJSON(fileText(c)) },
				Doc: "Is `decode` for a file, whose line an error then names."},
			{Name: "encode", Sig: "value: any, options?: JsonOptions -> string", When: script.Always, Call: encodeJSON,
				Doc: "Returns the text, with keys in order. A list or an empty table is an array, and a table with string keys is an object. An error gives the path of what JSON cannot hold."},
		},
	})
}

// jsonReader builds Lua values token by token, so that a huge text meets the limits before it fills the memory.
type jsonReader struct {
	dataText
	decoder *json.Decoder
}

func decodeJSON(source dataText) int {
	r := jsonReader{dataText: source}
	r.text = strings.TrimPrefix(r.text, "\uFEFF")
	r.Charge(len(r.text) / 2)
	// The decoder's tokens do not check everything, and its errors have no exact place.
	err := json.Unmarshal([]byte(r.text), new(json.RawMessage))
	if syntax, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		at := max(0, int(syntax.Offset)-1)
		r.failAtByte(at, r.cause(at, syntax))
	}
	r.decoder = json.NewDecoder(strings.NewReader(r.text))
	return r.Return(r.value(0))
}

func (r *jsonReader) failAtByte(offset int, cause string) {
	before := r.text[:min(offset, len(r.text))]
	line := 1 + strings.Count(before, "\n")
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	r.failAt(line, column, cause)
}

// cause words the mistakes that people make when they type JSON.
func (r *jsonReader) cause(at int, syntax *json.SyntaxError) string {
	if strings.TrimSpace(r.text) == "" {
		return "the text is empty"
	}
	if !strings.HasPrefix(syntax.Error(), "invalid character") {
		return "the text ends too soon; is a bracket or a quote missing?"
	}
	found, _ := utf8.DecodeRuneInString(r.text[at:])
	switch {
	case strings.HasSuffix(syntax.Error(), "exceeded max depth"):
		return tooDeep
	case strings.Contains(syntax.Error(), " in string"):
	case strings.ContainsRune("]}", found) && strings.HasSuffix(strings.TrimSpace(r.text[:at]), ","):
		return fmt.Sprintf("JSON allows no comma before %q", found)
	case found == '/' || found == '#':
		return "JSON has no comments"
	case strings.ContainsRune("'‘’“”", found):
		return fmt.Sprintf(`found %c where JSON needs a plain "`, found)
	case found >= utf8.RuneSelf:
		return fmt.Sprintf("unexpected character %q", found)
	}
	return syntax.Error()
}

var tooDeep = fmt.Sprintf("tables are nested more than %d deep", deepestJSON)

func (r *jsonReader) token() json.Token {
	r.Charge(jsonValueWork)
	token, err := r.decoder.Token()
	if err != nil { // the syntax is right, so only this can be wrong
		r.failAtByte(int(r.decoder.InputOffset())-1, "the number is too large")
	}
	return token
}

func (r *jsonReader) value(depth int) lua.LValue {
	token := r.token()
	opening, isTable := token.(json.Delim)
	if !isTable {
		return r.Runtime.ToLua(token)
	}
	if depth == deepestJSON {
		r.failAtByte(int(r.decoder.InputOffset())-1, tooDeep)
	}
	t := r.L.CreateTable(0, 1)
	for i := 1; r.decoder.More(); i++ {
		if i > vm.MostItems {
			r.failAtByte(int(r.decoder.InputOffset()), fmt.Sprintf("a table can hold %d items", vm.MostItems))
		}
		if opening == '{' {
			key := r.token().(string)
			t.RawSetString(key, r.value(depth+1))
		} else if item := r.value(depth + 1); item != lua.LNil {
			t.RawSetInt(i, item)
		}
	}
	r.token()
	return t
}
