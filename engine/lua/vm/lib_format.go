package vm

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
)

var (
	directive = regexp.MustCompile(`(?s)^([-+ #0]*)(\d*)(\.\d*)?(.?)`)
	quoting   = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)
)

func (vm *VM) format(L *lua.LState) int {
	form, arg := checkString(L, 1), 1
	var out strings.Builder
	for {
		literal, rest, more := strings.Cut(form, "%")
		out.WriteString(literal)
		if !more {
			vm.fitString(L, out.Len())
			return Return(L, lua.LString(out.String()))
		}
		form = rest
		if strings.HasPrefix(form, "%") {
			out.WriteByte('%')
			form = form[1:]
			continue
		}
		parts := directive.FindStringSubmatch(form[:min(len(form), 16)])
		if len(parts[1]) > 5 {
			Raise(L, "invalid format (repeated flags)")
		}
		if len(parts[2]) > 2 || len(parts[3]) > 3 {
			Raise(L, "invalid format (width or precision too long)")
		}
		arg++
		vm.Charge(L, 20)
		out.WriteString(formatOne(L, arg, parts[1], parts[2], parts[3], parts[4]))
		vm.checkLength(L, out.Len())
		form = form[len(parts[0]):]
	}
}

func formatOne(L *lua.LState, arg int, flags, width, precision, verb string) string {
	if arg > L.GetTop() {
		badArgument(L, arg, "no value")
	}
	unsigned := strings.NewReplacer("+", "", " ", "").Replace
	switch verb {
	case "c":
		return pad(string([]byte{byte(checkInt(L, arg))}), flags, width)
	case "d", "i":
		return fmt.Sprintf("%"+flags+width+precision+"d", toInteger(checkNumber(L, arg)))
	case "u", "o", "x", "X":
		form := "%" + unsigned(flags) + width + precision + strings.Replace(verb, "u", "d", 1)
		return fmt.Sprintf(form, uint64(toInteger(checkNumber(L, arg))))
	case "e", "E", "f", "g", "G":
		n := checkNumber(L, arg)
		if math.IsNaN(n) || math.IsInf(n, 0) {
			return pad(FormatNumber(n), flags, width)
		}
		if precision == "" {
			precision = ".6"
		}
		return fmt.Sprintf("%"+flags+width+precision+verb, n)
	case "q":
		return `"` + quoting.Replace(checkString(L, arg)) + `"`
	case "s":
		text := checkString(L, arg)
		if precision != "" {
			most, _ := strconv.Atoi(precision[1:]) // none means 0
			text = text[:min(len(text), most)]
		}
		return pad(text, flags, width)
	}
	Raise(L, "invalid option '%%%s' to 'format'", verb)
	return ""
}

// toInteger gives the same answer on every processor for numbers that do not fit.
func toInteger(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(portable.Int(n))
	}
	return math.MinInt64
}

// pad counts bytes, as C does, where Go's formatter would count characters.
func pad(text, flags, width string) string {
	wanted, _ := strconv.Atoi(width) // none means 0
	padding := strings.Repeat(" ", max(0, wanted-len(text)))
	if strings.Contains(flags, "-") {
		return text + padding
	}
	return padding + text
}
