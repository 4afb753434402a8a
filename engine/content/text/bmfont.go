package text

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"perigee/engine/base/fault"
	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
)

// largestMetric bounds each length in a BMFont file, in pixels.
const largestMetric = 1 << 14

// bmFont is the content of an AngelCode BMFont file.
type bmFont struct {
	size, lineHeight, base float64
	pages                  map[int]bmPage
	chars                  map[rune]bmChar
	kernings               map[[2]rune]int
	promised, listed       int // how many characters
}

type bmPage struct {
	file string
	line int
}

type bmChar struct {
	area                image.Rectangle
	offset              image.Point
	advance, page, line int
}

// bmRecord is a line of the text form, or an element of the XML form. It keeps its first error.
type bmRecord struct {
	tag, file string
	line      int
	values    map[string]string
	err       error
}

func (r *bmRecord) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fault.At(r.file, r.line, format, args...)
	}
}

// number reads a value. Some tools write fractions, which are rounded.
func (r *bmRecord) number(key string, low, high int) int {
	written, given := r.values[key]
	if !given {
		r.fail("%s has no %s", r.tag, key)
		return low
	}
	n, err := strconv.ParseFloat(written, 64)
	if err != nil || !(n >= float64(low) && n <= float64(high)) {
		r.fail("%s must be a number from %d to %d, not %q", key, low, high, fault.Shorten(written, 40))
		return low
	}
	return portable.Int(math.Round(n))
}

func (r *bmRecord) optional(key string, low, high int) int {
	if _, given := r.values[key]; !given {
		return 0
	}
	return r.number(key, low, high)
}

func parseBMFont(f *vfs.File) (*bmFont, error) {
	data, err := f.Bytes()
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte("BMF")) {
		return nil, fault.At(f.Shown, 0, "this is BMFont's binary form; export the font as Text or XML")
	}
	source, err := f.Text()
	if err != nil {
		return nil, err
	}
	font, records := &bmFont{pages: map[int]bmPage{}, chars: map[rune]bmChar{}, kernings: map[[2]rune]int{}}, textRecords
	if strings.HasPrefix(strings.TrimSpace(source), "<") {
		records = xmlRecords
	}
	if err := records(f.Shown, source, font.read); err != nil {
		return nil, err
	}
	switch {
	case font.lineHeight == 0:
		return nil, fault.At(f.Shown, 1, "not a BMFont file, since it has no `common` line; export the font as Text or XML")
	case len(font.chars) == 0:
		return nil, fault.At(f.Shown, 1, "the font has no characters")
	case font.listed < font.promised-1: // some tools count one too many
		return nil, fault.At(f.Shown, 1+strings.Count(strings.TrimSpace(source), "\n"), "the file ends after %d of its %d characters", font.listed, font.promised)
	}
	if font.size == 0 {
		font.size = font.lineHeight
	}
	return font, nil
}

var bmValue = regexp.MustCompile(`(\w+)\s*=\s*("[^"]*"|\S*)`)

func textRecords(file, source string, read func(*bmRecord)) error {
	r := bmRecord{file: file, values: map[string]string{}}
	for line := range strings.Lines(source) {
		r.line++
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		r.tag = words[0]
		clear(r.values)
		for _, pair := range bmValue.FindAllStringSubmatch(line, -1) {
			r.values[pair[1]] = strings.Trim(pair[2], `"`)
		}
		read(&r)
		if r.err != nil {
			return r.err
		}
	}
	return nil
}

func xmlRecords(file, source string, read func(*bmRecord)) error {
	r := bmRecord{file: file, values: map[string]string{}}
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for r.err == nil {
		token, err := decoder.Token()
		r.line, _ = decoder.InputPos()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			r.fail("%v", err)
		}
		if element, opens := token.(xml.StartElement); opens {
			r.tag = element.Name.Local
			clear(r.values)
			for _, attribute := range element.Attr {
				r.values[attribute.Name.Local] = attribute.Value
			}
			read(&r)
		}
	}
	return r.err
}

func (f *bmFont) read(r *bmRecord) {
	const most = largestMetric
	switch r.tag {
	case "info":
		f.size = math.Abs(float64(r.optional("size", -most, most))) // a negative size is the height of a character, not of its cell
	case "common":
		f.lineHeight, f.base = float64(r.number("lineHeight", 1, most)), float64(r.number("base", -most, most))
		if r.optional("packed", 0, 1) == 1 {
			r.fail(`the characters are packed into colour channels; export the font without "Pack chars in multiple channels"`)
		}
	case "distanceField":
		r.fail("distance field fonts cannot be drawn; use the TTF file, or export plain pictures")
	case "page":
		if r.values["file"] == "" {
			r.fail("page has no file")
		}
		f.pages[r.number("id", 0, 255)] = bmPage{r.values["file"], r.line}
	case "chars":
		f.promised = r.optional("count", 0, unicode.MaxRune)
	case "char":
		id := r.number("id", -1, math.MaxInt32) // -1 is the tool's picture for a missing character
		corner := image.Pt(r.number("x", 0, most), r.number("y", 0, most))
		size := image.Pt(r.number("width", 0, most), r.number("height", 0, most))
		f.listed++
		f.chars[rune(id)] = bmChar{
			area:    image.Rectangle{Min: corner, Max: corner.Add(size)},
			offset:  image.Pt(r.number("xoffset", -most, most), r.number("yoffset", -most, most)),
			advance: r.number("xadvance", -most, most), page: r.optional("page", 0, 255), line: r.line,
		}
	case "kerning":
		pair := [2]rune{rune(r.number("first", -1, math.MaxInt32)), rune(r.number("second", -1, math.MaxInt32))}
		f.kernings[pair] = r.number("amount", -most, most)
	}
}
