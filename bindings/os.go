package bindings

import (
	"fmt"
	"math"
	"strings"
	"time"

	"perigee/engine/base/portable"
	"perigee/engine/lua/script"
	"perigee/engine/sim/world"
)

var dateShape = &script.Shape{Name: "Date", Doc: "A date and time in UTC.", Open: true, Keys: []string{
	"year: integer -- Such as 1970.", "month: integer -- 1 to 12.", "day: integer -- 1 to 31.",
	"hour?: integer -- 0 to 23. Default 12.", "min?: integer -- 0 to 59.", "sec?: integer -- 0 to 59.",
	"wday?: integer -- The day of the week, with Sunday as 1.", "yday?: integer -- The day of the year, from 1.", "isdst?: boolean -- Always false.",
}}

func init() {
	register(script.Module{
		Name: "os", Library: true, Shapes: []*script.Shape{dateShape},
		Doc: "Lua's time functions, on the game's own clock so that they replay. It counts ticks from 0, which is the start of 1970 in UTC, and reads 0 at a top level.",
		Funcs: []script.Func{
			{Name: "clock", Sig: "-> number", When: script.Always, Doc: "Returns the seconds of game time. It does not change within a tick.",
				Call: func(c script.Call) int { return c.Return(gameSeconds(c)) }},
			{Name: "time", Sig: "date?: Date -> integer", When: script.Always, Doc: "Returns the whole seconds of game time, or the time of a date.", Call: osTime},
			{Name: "difftime", Sig: "later: number, earlier?: number -> number", When: script.Always, Doc: "Returns the seconds between two times.",
				Call: func(c script.Call) int { return c.Return(c.Arg(1).Number() - c.Arg(2).Or(0).Number()) }},
			{Name: "setlocale", Sig: "locale?: string -> string?", When: script.Always, Doc: `Returns "C", the only locale, or nil for any other.`,
				Call: func(c script.Call) int {
					if locale := optional(c.Arg(1)); locale != "" && locale != "C" {
						return c.Return(nil)
					}
					return c.Return("C")
				}},
			{Name: "date", Sig: "format?: string, time?: number -> string|Date", When: script.Always, Call: osDate,
				Doc: "Formats a time, or the game time, as C's `strftime` does in English. The format `\"*t\"` gives a table."},
		},
	})
}

func gameSeconds(c script.Call) float64 {
	if c.Runtime.Mode() == script.TopLevel {
		return 0 // a top level must do the same at each reload
	}
	return float64(c.Sim.Tick) / world.TickRate
}

func osTime(c script.Call) int {
	if c.Arg(1).Nil() {
		return c.Return(math.Floor(gameSeconds(c)))
	}
	r := c.Arg(1).Record(dateShape)
	field := func(a script.Arg) int {
		const most = 1e9
		n := a.LuaNumber()
		if !(math.Abs(n) <= most) {
			a.Want("between -1e9 and 1e9")
		}
		return portable.Int(n)
	}
	year, month, day := field(r.Get("year")), field(r.Get("month")), field(r.Get("day"))
	hour, minute, second := field(r.Get("hour").Or(12)), field(r.Get("min").Or(0)), field(r.Get("sec").Or(0))
	return c.Return(time.Date(year, time.Month(month), day, hour, minute, second, 0, time.UTC).Unix())
}

// dateLayouts gives Go's layout for the directives of strftime that have one.
var dateLayouts = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'h': "Jan", 'B': "January", 'c': time.ANSIC, 'd': "02", 'D': "01/02/06", 'e': "_2", 'F': time.DateOnly,
	'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'p': "PM", 'r': "03:04:05 PM", 'R': "15:04", 'S': "05", 'T': time.TimeOnly,
	'x': "01/02/06", 'X': time.TimeOnly, 'y': "06", 'Y': "2006", 'z': "-0700", 'Z': "MST", 'n': "\n", 't': "\t", '%': "%",
}

func osDate(c script.Call) int {
	format := strings.TrimPrefix(c.Arg(1).Or("%c").Text(), "!")
	t := time.Unix(int64(portable.Int(c.Arg(2).Or(gameSeconds(c)).Number())), 0).UTC()
	if strings.HasPrefix(format, "*t") {
		return c.Return(script.Table{
			"year": t.Year(), "month": int(t.Month()), "day": t.Day(), "hour": t.Hour(), "min": t.Minute(), "sec": t.Second(),
			"wday": int(t.Weekday()) + 1, "yday": t.YearDay(), "isdst": false,
		})
	}
	var out strings.Builder
	for i := 0; i < len(format); i++ {
		if format[i] != '%' || i+1 == len(format) {
			out.WriteByte(format[i])
			continue
		}
		i++
		c.Charge(10)
		out.WriteString(datePart(t, format[i]))
		c.FitString(out.Len())
	}
	return c.Return(out.String())
}

func datePart(t time.Time, directive byte) string {
	if layout, known := dateLayouts[directive]; known {
		return t.Format(layout)
	}
	sinceSunday := int(t.Weekday())
	sinceMonday := (sinceSunday + 6) % 7
	isoYear, isoWeek := t.ISOWeek()
	switch directive {
	case 'w':
		return fmt.Sprint(sinceSunday)
	case 'u':
		return fmt.Sprint(sinceMonday + 1)
	case 'U':
		return fmt.Sprintf("%02d", (t.YearDay()+6-sinceSunday)/7)
	case 'W':
		return fmt.Sprintf("%02d", (t.YearDay()+6-sinceMonday)/7)
	case 'V':
		return fmt.Sprintf("%02d", isoWeek)
	case 'G':
		return fmt.Sprint(isoYear)
	}
	return string([]byte{'%', directive})
}
