package vm

import "strings"

// matcher matches a Lua pattern by backtracking. Every step is charged for, so a pattern that would
// take exponential time spends the budget instead.
type matcher struct {
	th               *thread
	subject, pattern string
	depth            int
	count            int // of captures opened
	captures         [maxCaptures]capture
}

type capture struct{ start, end int }

const (
	maxCaptures = 32
	noMatch     = -1

	// A capture's end, when it has none.
	stillOpen    = -1
	positionOnly = -2
)

// matchAt is the end of a match of the whole pattern that starts at the given offset, or noMatch.
func (m *matcher) matchAt(start int) int {
	m.count, m.depth = 0, 0
	return m.match(start, 0)
}

// search finds the first match at or after from. A pattern anchored with ^ is tried only there.
func (m *matcher) search(from int, anchored bool) (start, end int) {
	for start = from; start <= len(m.subject); start++ {
		if end = m.matchAt(start); end != noMatch {
			return start, end
		}
		if anchored {
			break
		}
	}
	return noMatch, noMatch
}

// match is the end of a match of pattern[p:] against subject[s:], or noMatch.
func (m *matcher) match(s, p int) int {
	if m.depth++; m.depth > maxNesting {
		m.th.raise("pattern too complex")
	}
	decided := false
	for !decided && s != noMatch {
		m.th.vm.charge(1)
		s, p, decided = m.step(s, p)
	}
	m.depth--
	return s
}

// step matches one item. If that settles the whole match, decided is true and nextS is its end.
func (m *matcher) step(s, p int) (nextS, nextP int, decided bool) {
	rest := m.pattern[p:]
	switch {
	case rest == "":
		return s, p, true
	case strings.HasPrefix(rest, "()"):
		return m.open(s, p+2, positionOnly), p, true
	case rest[0] == '(':
		return m.open(s, p+1, stillOpen), p, true
	case rest[0] == ')':
		return m.close(s, p+1), p, true
	case rest == "$":
		return matchIf(s == len(m.subject), s), p, true
	case strings.HasPrefix(rest, "%b"):
		return m.balanced(s, p+2), p + 4, false
	case strings.HasPrefix(rest, "%f"):
		if !strings.HasPrefix(rest, "%f[") {
			m.th.raise("missing '[' after '%%f' in pattern")
		}
		set := m.class(p + 2)
		return matchIf(!m.inClass(m.byteAt(s-1), set) && m.inClass(m.byteAt(s), set), s), p + 2 + len(set), false
	case len(rest) > 1 && rest[0] == '%' && isDigit(rest[1]):
		return m.repeated(s, int(rest[1])-'1'), p + 2, false
	}
	return m.stepClass(s, p)
}

// stepClass matches a class of single characters, with its quantifier if it has one.
func (m *matcher) stepClass(s, p int) (nextS, nextP int, decided bool) {
	class := m.class(p)
	p += len(class)
	if p < len(m.pattern) {
		switch m.pattern[p] {
		case '*':
			return m.longest(s, s, class, p+1), p, true
		case '+':
			return m.longest(s, s+1, class, p+1), p, true
		case '-':
			return m.shortest(s, class, p+1), p, true
		case '?':
			if m.accepts(s, class) {
				if end := m.match(s+1, p+1); end != noMatch {
					return end, p, true
				}
			}
			return s, p + 1, false
		}
	}
	return matchIf(m.accepts(s, class), s+1), p, false
}

func matchIf(condition bool, end int) int {
	if condition {
		return end
	}
	return noMatch
}

func (m *matcher) byteAt(s int) byte {
	if uint(s) < uint(len(m.subject)) {
		return m.subject[s]
	}
	return 0
}

func (m *matcher) accepts(s int, class string) bool {
	return s < len(m.subject) && m.inClass(m.subject[s], class)
}

func (m *matcher) longest(s, least int, class string, p int) int {
	for m.accepts(s, class) {
		if s++; s%4 == 0 {
			m.th.vm.charge(2)
		}
	}
	for ; s >= least; s-- {
		if end := m.match(s, p); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) shortest(s int, class string, p int) int {
	for ; ; s++ {
		if end := m.match(s, p); end != noMatch || !m.accepts(s, class) {
			return end
		}
	}
}

func (m *matcher) open(s, p, kind int) int {
	if m.count == maxCaptures {
		m.th.raise("too many captures")
	}
	m.captures[m.count] = capture{s, kind}
	m.count++
	end := m.match(s, p)
	if end == noMatch {
		m.count--
	}
	return end
}

func (m *matcher) close(s, p int) int {
	n := m.count - 1
	for n >= 0 && m.captures[n].end != stillOpen {
		n--
	}
	if n < 0 {
		m.th.raise("invalid pattern capture")
	}
	m.captures[n].end = s
	end := m.match(s, p)
	if end == noMatch {
		m.captures[n].end = stillOpen
	}
	return end
}

func (m *matcher) balanced(s, p int) int {
	if p+2 > len(m.pattern) {
		m.th.raise("malformed pattern (missing arguments to '%%b')")
	}
	opener, closer := m.pattern[p], m.pattern[p+1]
	if s == len(m.subject) || m.subject[s] != opener {
		return noMatch
	}
	at, unclosed := s+1, 1
	for ; at < len(m.subject) && unclosed > 0; at++ {
		switch m.subject[at] {
		case closer:
			unclosed--
		case opener:
			unclosed++
		}
	}
	m.th.vm.charge((at - s) / charsPerUnit)
	return matchIf(unclosed == 0, at)
}

// repeated matches the text of an earlier capture.
func (m *matcher) repeated(s, n int) int {
	if n < 0 || n >= m.count || m.captures[n].end == stillOpen {
		m.th.raise("invalid capture index %%%d", n+1)
	}
	if m.captures[n].end == positionOnly {
		return noMatch
	}
	text := m.subject[m.captures[n].start:m.captures[n].end]
	m.th.vm.charge(len(text) / bytesPerUnit)
	return matchIf(strings.HasPrefix(m.subject[s:], text), s+len(text))
}

// class is the text of the class that starts at p: a character, an escape or a set.
func (m *matcher) class(p int) string {
	rest := m.pattern[p:]
	switch rest[0] {
	case '%':
		if len(rest) == 1 {
			m.th.raise("malformed pattern (ends with '%%')")
		}
		return rest[:2]
	case '[':
		first := 1
		if strings.HasPrefix(rest, "[^") {
			first++
		}
		for at := first; at < len(rest); at++ {
			if rest[at] == ']' && at > first {
				m.th.vm.charge(at / charsPerUnit)
				return rest[:at+1]
			} else if rest[at] == '%' {
				at++
			}
		}
		m.th.vm.charge(len(rest) / charsPerUnit)
		m.th.raise("malformed pattern (missing ']')")
	}
	return rest[:1]
}

func (m *matcher) inClass(char byte, class string) bool {
	switch class[0] {
	case '.':
		return true
	case '%':
		return inEscape(char, class[1])
	case '[':
		m.th.vm.charge(len(class) / charsPerUnit)
		set, negated := strings.CutPrefix(class[1:len(class)-1], "^")
		return inSet(char, set) != negated
	}
	return char == class[0]
}

func inSet(char byte, set string) bool {
	for found := false; set != ""; {
		switch {
		case set[0] == '%' && len(set) > 1:
			found, set = inEscape(char, set[1]), set[2:]
		case len(set) > 2 && set[1] == '-':
			found, set = set[0] <= char && char <= set[2], set[3:]
		default:
			found, set = set[0] == char, set[1:]
		}
		if found {
			return true
		}
	}
	return false
}

// inEscape reports whether char belongs to %letter. A capital letter means the complement.
func inEscape(char, letter byte) bool {
	var in bool
	switch toLower(letter) {
	case 'a':
		in = isLetter(char)
	case 'c':
		in = isControl(char)
	case 'd':
		in = isDigit(char)
	case 'g':
		in = isGraphic(char)
	case 'l':
		in = toUpper(char) != char
	case 'p':
		in = isGraphic(char) && !isLetter(char) && !isDigit(char)
	case 's':
		in = isSpace(char)
	case 'u':
		in = toLower(char) != char
	case 'w':
		in = isLetter(char) || isDigit(char)
	case 'x':
		in = isHexDigit(char)
	case 'z':
		in = char == 0
	default:
		return char == letter
	}
	return in == (letter == toLower(letter))
}

// capture is capture n of a match; a pattern without captures has the whole match as its first.
func (m *matcher) capture(n, start, end int) packed {
	if n >= m.count {
		if n > 0 {
			m.th.raise("invalid capture index")
		}
		return m.th.vm.substring(m.subject[start:end])
	}
	switch c := m.captures[n]; c.end {
	case stillOpen:
		panic(m.th.errorf("unfinished capture"))
	case positionOnly:
		return packInt(c.start + 1)
	default:
		return m.th.vm.substring(m.subject[c.start:c.end])
	}
}

// pushCaptures pushes every capture of a match, and at least the given number.
func (m *matcher) pushCaptures(least, start, end int) {
	for n := range max(m.count, least) {
		m.th.push(m.capture(n, start, end))
	}
}
