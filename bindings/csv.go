package bindings

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/content/spreadsheet"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

var csvOptions = &script.Shape{Name: "CsvOptions", Doc: "How CSV is read.", Keys: []string{
	"header?: boolean -- The first row names the columns, and each later row becomes a table by those names; titles above it are skipped.",
	"numbers?: (string|integer)[] -- The columns to read as numbers, by name or from 1; an empty cell there is nil.",
	`separator?: string -- One character; by default a comma, semicolon, tab or "|", whichever the text uses.`,
	`decimal?: string -- "." or ",". It is needed only for a number such as 1,234 that can be read in two ways.`,
}}

func init() {
	register(script.Module{
		Name: "csv", Library: true, Doc: "Tables saved from a spreadsheet.", Shapes: []*script.Shape{csvOptions},
		Funcs: []script.Func{
			{Name: "decode", Sig: "text: string, options?: CsvOptions -> table[]", When: script.Always, Call: func(c script.Call) int { return decodeCSV(givenText(c)) },
				Doc: "Returns the rows, each as a list of strings. Empty rows are left out. An error gives the line of the text and the cause."},
			{Name: "read", Sig: "path: string, options?: CsvOptions -> table[]", When: script.Always, Call: func(c script.Call) int { return decodeCSV(fileText(c)) },
				Doc: "Is `decode` for a file, whose line an error then names."},
		},
	})
}

const cellWork = 10

// csvTable turns rows into Lua tables.
type csvTable struct {
	dataText
	reader  *spreadsheet.Reader
	names   []string // nil without a header
	numeric map[int]bool
	decimal string
}

func decodeCSV(c dataText) int {
	options := c.Arg(2).Record(csvOptions)
	c.Charge(1000 + len(c.text))
	t := csvTable{dataText: c, reader: spreadsheet.NewReader(c.text, csvSeparator(options.Get("separator")))}
	if decimal := options.Get("decimal"); !decimal.Nil() {
		decimal.Choice([]string{".", ","})
		t.decimal = decimal.String()
	}
	rows := t.readRows()
	if options.Get("header").Bool() && len(rows) > 0 {
		// A title fills one cell, and the header is the first row that fills more.
		at := max(0, slices.IndexFunc(rows, func(r spreadsheet.Row) bool { return r.Filled() > 1 }))
		t.readHeader(rows[at])
		rows = rows[at+1:]
	}
	list := c.L.CreateTable(len(rows), 0)
	if len(rows) > 0 {
		t.findNumericColumns(options.Get("numbers"))
	}
	for i, row := range rows {
		list.RawSetInt(i+1, t.convert(row))
	}
	return c.Return(list)
}

func csvSeparator(a script.Arg) rune {
	if a.Nil() {
		return 0
	}
	separator, size := utf8.DecodeRuneInString(a.String())
	if size != len(a.String()) || strings.ContainsRune("\x00\"\r\n\uFFFD", separator) {
		a.Want("one character, other than a quote or a line end")
	}
	return separator
}

func (t *csvTable) readRows() (rows []spreadsheet.Row) {
	for {
		row, err := t.reader.Next()
		if err == io.EOF {
			return rows
		}
		if mistake, isMistake := errors.AsType[*fault.Error](err); isMistake {
			t.failAt(mistake.Line, 0, mistake.Message)
		}
		t.Check(err)
		if len(rows) == vm.MostItems || len(row.Cells) > vm.MostItems {
			t.failAt(row.Line, 0, fmt.Sprintf("a list can hold %d items", vm.MostItems))
		}
		t.Charge(cellWork * len(row.Cells))
		rows = append(rows, row)
	}
}

func (t *csvTable) readHeader(row spreadsheet.Row) {
	seen := map[string]bool{}
	for _, cell := range row.Cells {
		name := strings.TrimSpace(cell)
		if name != "" && seen[name] {
			t.failAt(row.Line, 0, fmt.Sprintf("two columns are named %q", fault.Shorten(name, 60)))
		}
		seen[name] = true
		t.names = append(t.names, name)
	}
}

func (t *csvTable) findNumericColumns(columns script.Arg) {
	t.numeric = map[int]bool{}
	for _, column := range columns.List() {
		if column.Value.Type() != lua.LTString {
			t.numeric[column.Int(1, vm.MostItems)-1] = true
			continue
		}
		if t.names == nil {
			t.Fail("a column can only be named with header = true")
		}
		t.Charge(len(t.names))
		at := slices.Index(t.names, column.String())
		if at < 0 {
			t.Fail("%s", fault.Unknown("column", column.String(), t.names))
		}
		t.numeric[at] = true
	}
}

func (t *csvTable) convert(row spreadsheet.Row) *lua.LTable {
	if t.names == nil {
		list := t.L.CreateTable(len(row.Cells), 0)
		for i := range row.Cells {
			list.RawSetInt(i+1, t.cell(row, i))
		}
		return list
	}
	t.Charge(cellWork * len(t.names))
	if len(row.Cells) > len(t.names) && (spreadsheet.Row{Cells: row.Cells[len(t.names):]}).Filled() > 0 {
		t.failAt(row.Line, 0, fmt.Sprintf("the row has %d cells, and the header has %d; put a cell in quotes if it holds a %q",
			len(row.Cells), len(t.names), t.reader.Separator))
	}
	record := t.L.CreateTable(0, len(t.names))
	for i, name := range t.names {
		if name != "" {
			record.RawSetString(name, t.cell(row, i))
		}
	}
	return record
}

// cell treats a cell that a short row lacks as an empty one.
func (t *csvTable) cell(row spreadsheet.Row, column int) lua.LValue {
	text := ""
	if column < len(row.Cells) {
		text = row.Cells[column]
	}
	if !t.numeric[column] {
		return lua.LString(text)
	}
	if strings.TrimSpace(text) == "" {
		return lua.LNil
	}
	t.Charge(4 * cellWork)
	number, err := t.reader.Number(text, t.decimal)
	if err != nil {
		t.failAt(row.Line, column+1, fmt.Sprintf("%q %v", fault.Shorten(text, 60), err))
	}
	return lua.LNumber(number)
}
