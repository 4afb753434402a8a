package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	mostCaptures   = 32
	deepestPattern = 200
	noMatch        = -1

	openCapture     = -1
	positionCapture = -2
)

// matcher matches one Lua pattern by backtracking, and charges the budget for each step.
type matcher struct {
	vm               *VM
	L                *lua.LState
	subject, pattern string
	captures         []span
	depth            int
}

type span struct{ start, end int }

// matchAt returns the end of a match that begins at start, or noMatch.
func (m *matcher) matchAt(start int) int {
	m.captures = m.captures[:0]
	return m.rest(start, 0)
}

// rest matches pattern[p:] at subject[s:].
func (m *matcher) rest(s, p int) int {
	m.depth++
	if m.depth > deepestPattern {
		Raise(m.L, "pattern too complex")
	}
	for s != noMatch && p < len(m.pattern) {
		m.vm.Charge(m.L, 1)
		s, p = m.step(s, p)
	}
	m.depth--
	return s
}

// step matches one item. It returns the next offsets in the subject and the pattern.
// An item that backtracks matches the rest of the pattern too, and so returns the pattern's end.
func (m *matcher) step(s, p int) (int, int) {
	done, tail := len(m.pattern), m.pattern[p:]
	switch {
	case strings.HasPrefix(tail, "()"):
		return m.open(s, p+2, positionCapture), done
	case tail[0] == '(':
		return m.open(s, p+1, openCapture), done
	case tail[0] == ')':
		return m.close(s, p+1), done
	case tail == "$":
		return when(s == len(m.subject), s), done
	case strings.HasPrefix(tail, "%b"):
		if len(tail) < 4 {
			Raise(m.L, "unbalanced pattern")
		}
		return m.balanced(s, tail[2], tail[3]), p + 4
	case strings.HasPrefix(tail, "%f"):
		return m.frontier(s, p+2)
	case len(tail) > 1 && tail[0] == '%' && isDigit(tail[1]):
		i := int(tail[1]) - '1'
		if i >= 0 && i < len(m.captures) && m.captures[i].end == positionCapture {
			return noMatch, done
		}
		earlier := m.captureText(i)
		m.vm.Charge(m.L, len(earlier)/32)
		return when(strings.HasPrefix(m.subject[s:], earlier), s+len(earlier)), p + 2
	}
	return m.repeated(s, p)
}

// when returns end for a match, and noMatch otherwise.
func when(matched bool, end int) int {
	if matched {
		return end
	}
	return noMatch
}

// repeated matches one character class and any *, +, - or ? after it.
func (m *matcher) repeated(s, p int) (int, int) {
	end := m.classEnd(p)
	class, done := m.pattern[p:end], len(m.pattern)
	accepts := func(at int) bool {
		m.vm.Charge(m.L, 1+len(class)/8)
		return at < len(m.subject) && inClass(m.subject[at], class)
	}
	if end == done || !strings.Contains("*+-?", m.pattern[end:end+1]) {
		return when(accepts(s), s+1), end
	}
	suffix := m.pattern[end]
	if suffix == '-' {
		for ; ; s++ {
			if matched := m.rest(s, end+1); matched != noMatch || !accepts(s) {
				return matched, done
			}
		}
	}
	shortest, longest := s, s
	if suffix == '+' {
		shortest++
	}
	for accepts(longest) && (suffix != '?' || longest == s) {
		longest++
	}
	for ; longest > shortest; longest-- {
		if matched := m.rest(longest, end+1); matched != noMatch {
			return matched, done
		}
	}
	return when(longest == shortest, shortest), end + 1
}

func (m *matcher) open(s, p, kind int) int {
	if len(m.captures) == mostCaptures {
		Raise(m.L, "too many captures")
	}
	m.captures = append(m.captures, span{s, kind})
	matched := m.rest(s, p)
	if matched == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return matched
}

func (m *matcher) close(s, p int) int {
	for i := len(m.captures) - 1; i >= 0; i-- {
		if m.captures[i].end == openCapture {
			m.captures[i].end = s
			matched := m.rest(s, p)
			if matched == noMatch {
				m.captures[i].end = openCapture
			}
			return matched
		}
	}
	Raise(m.L, "invalid pattern capture")
	return noMatch
}

func (m *matcher) captureText(i int) string {
	if i < 0 || i >= len(m.captures) || m.captures[i].end < 0 {
		Raise(m.L, "invalid capture index")
	}
	return m.subject[m.captures[i].start:m.captures[i].end]
}

func (m *matcher) balanced(s int, opener, closer byte) int {
	if s >= len(m.subject) || m.subject[s] != opener {
		return noMatch
	}
	for depth, i := 1, s+1; i < len(m.subject); i++ {
		m.vm.Charge(m.L, 1)
		switch m.subject[i] {
		case closer:
			depth--
			if depth == 0 {
				return i + 1
			}
		case opener:
			depth++
		}
	}
	return noMatch
}

func (m *matcher) frontier(s, p int) (int, int) {
	if !strings.HasPrefix(m.pattern[p:], "[") {
		Raise(m.L, "missing '[' after '%%f' in pattern")
	}
	end := m.classEnd(p)
	var before, here byte
	if s > 0 {
		before = m.subject[s-1]
	}
	if s < len(m.subject) {
		here = m.subject[s]
	}
	return when(!inClass(before, m.pattern[p:end]) && inClass(here, m.pattern[p:end]), s), end
}

// classEnd returns the offset just past the character class at p.
func (m *matcher) classEnd(p int) int {
	switch m.pattern[p] {
	case '%':
		if p+1 == len(m.pattern) {
			Raise(m.L, "malformed pattern (ends with '%%')")
		}
		return p + 2
	case '[':
		first := p + 1
		if strings.HasPrefix(m.pattern[first:], "^") {
			first++
		}
		for i := first; i < len(m.pattern); i++ {
			if m.pattern[i] == '%' {
				i++
			} else if m.pattern[i] == ']' && i > first {
				m.vm.Charge(m.L, (i-p)/8)
				return i + 1
			}
		}
		Raise(m.L, "malformed pattern (missing ']')")
	}
	return p + 1
}

func inClass(c byte, class string) bool {
	switch {
	case len(class) == 1:
		return class == "." || class[0] == c
	case class[0] == '%':
		return inNamedClass(c, class[1])
	}
	set, negated := strings.CutPrefix(class[1:len(class)-1], "^")
	for len(set) > 0 {
		found, length := set[0] == c, 1
		if set[0] == '%' && len(set) > 1 {
			found, length = inNamedClass(c, set[1]), 2
		} else if len(set) > 2 && set[1] == '-' {
			found, length = set[0] <= c && c <= set[2], 3
		}
		if found {
			return !negated
		}
		set = set[length:]
	}
	return negated
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return c|0x20-'a' < 26 }

func inNamedClass(c, name byte) bool {
	if !isLetter(name) {
		return c == name
	}
	var found bool
	switch name | 0x20 {
	case 'a':
		found = isLetter(c)
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = isDigit(c)
	case 'l':
		found = c-'a' < 26
	case 'p':
		found = c > ' ' && c < 0x7f && !isLetter(c) && !isDigit(c)
	case 's':
		found = strings.IndexByte(spaces, c) >= 0
	case 'u':
		found = c-'A' < 26
	case 'w':
		found = isLetter(c) || isDigit(c)
	case 'x':
		found = isDigit(c) || c|0x20-'a' < 6
	case 'z':
		found = c == 0
	default:
		return c == name
	}
	return found == (name >= 'a')
}
