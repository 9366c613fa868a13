package vm

import (
	"fmt"
	"math"
	"regexp"
	"strings"
)

// screener reads source ahead of go-lua's compiler. It makes up for that scanner's faults, and
// charges for compiling, whose time grows with the cube of a chain of jumps.
type screener struct {
	vm           *VM
	name, source string
	at           int
	blocks       []block
	labels       int // the compiler searches them one by one

	rewritten strings.Builder // the source up to copied, with its repairs
	copied    int
}

// block is an open bracket or statement, and the lengths of its chains of jumps.
type block struct {
	logic, branches int
	catchesBreak    bool
}

const (
	tokenCost     = 10
	chainDiscount = 32 // the nth jump of a chain costs n*n over this
)

// Every kind of line break means "\n" to Lua; go-lua reads CRLF in a long string as two.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\n\r", "\n", "\r", "\n")

// screen returns the source that go-lua should compile, or raises a syntax error.
func (vm *VM) screen(name, source string) string {
	s := screener{vm: vm, name: name, source: lineBreaks.Replace(source), blocks: []block{{catchesBreak: true}}}
	for s.at < len(s.source) {
		s.token()
	}
	return s.rewritten.String() + s.source[s.copied:]
}

func (s *screener) fail(format string, args ...any) {
	panic(errorAt(s.name, 1+strings.Count(s.source[:s.at], "\n"), fmt.Sprintf(format, args...)))
}

// replace replaces the source from start to the present position.
func (s *screener) replace(start int, with string) {
	s.rewritten.WriteString(s.source[s.copied:start])
	s.rewritten.WriteString(with)
	s.copied = s.at
}

func (s *screener) peek() byte {
	if s.at < len(s.source) {
		return s.source[s.at]
	}
	return 0
}

func (s *screener) skipWhile(belongs func(byte) bool) {
	for s.at < len(s.source) && belongs(s.source[s.at]) {
		s.at++
	}
}

func (s *screener) token() {
	start, char := s.at, s.peek()
	if s.at++; isSpace(char) {
		return
	}
	s.vm.charge(tokenCost)
	switch {
	case char == '-' && s.peek() == '-':
		if s.at++; !s.skipLongBracket() {
			s.skipWhile(func(c byte) bool { return c != '\n' })
		}
	case char == '[':
		if s.at--; !s.skipLongBracket() {
			s.at++
			s.word("(")
		}
	case char == '"' || char == '\'':
		s.quoted(char)
	case char == '.' && s.peek() == '.':
		s.skipWhile(func(c byte) bool { return c == '.' && s.at < start+3 })
	case isDigit(char) || char == '.' && isDigit(s.peek()):
		s.numeral(start)
	case isLetter(char) || char == '_':
		s.skipWhile(func(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' })
		s.word(s.source[start:s.at])
	case char < ' ' || char > '~':
		s.fail("unexpected symbol near char(%d)", char)
	default:
		s.word(s.source[start:s.at])
	}
}

// skipLongBracket skips [==[ ... ]==] if one starts here. The compiler reports an unfinished one.
func (s *screener) skipLongBracket() bool {
	rest, ok := strings.CutPrefix(s.source[s.at:], "[")
	level := len(rest) - len(strings.TrimLeft(rest, "="))
	if !ok || !strings.HasPrefix(rest[level:], "[") {
		return false
	}
	_, after, _ := strings.Cut(rest[level+1:], "]"+rest[:level]+"]")
	s.at = len(s.source) - len(after)
	return true
}

func (s *screener) quoted(quote byte) {
	for start := s.at - 1; s.at < len(s.source); {
		char := s.peek()
		if s.at++; char == quote {
			return
		}
		switch {
		case char == '\n':
			s.at--
			s.fail("unfinished string near '%.40s'", s.source[start:s.at])
		case char == '\\' && s.at < len(s.source):
			s.escape()
		}
	}
}

// escape checks what follows a backslash, where go-lua's errors quote the wrong text.
func (s *screener) escape() {
	start, char := s.at, s.peek()
	s.at++
	switch {
	case char == 'z':
		s.skipWhile(isSpace)
		if next := s.peek(); next == 0x85 || next == 0xa0 { // spaces to go-lua, but not to Lua
			s.at++
			s.replace(s.at-1, fmt.Sprintf(`\%d`, next))
		}
	case char == 'x':
		if s.skipWhile(func(c byte) bool { return isHexDigit(c) && s.at < start+3 }); s.at < start+3 {
			s.fail(`hexadecimal digit expected near '\%s'`, s.source[start:min(s.at+1, len(s.source))])
		}
	case isDigit(char):
		if s.skipWhile(func(c byte) bool { return isDigit(c) && s.at < start+3 }); s.at == start+3 && s.source[start:s.at] > "255" {
			s.fail(`decimal escape too large near '\%s'`, s.source[start:s.at])
		}
	case strings.IndexByte("abfnrtv\\\"'\n", char) < 0:
		s.fail(`invalid escape sequence near '\%s'`, s.source[start:s.at])
	}
}

func (s *screener) numeral(start int) {
	exponent := byte('e')
	if s.source[start] == '0' && toLower(s.peek()) == 'x' {
		exponent = 'p'
		s.at++
	}
	s.skipWhile(func(c byte) bool {
		signed := (c == '+' || c == '-') && toLower(s.source[s.at-1]) == exponent
		return isHexDigit(c) || c == '.' || toLower(c) == exponent || signed
	})
	f, ok := parseNumber(s.source[start:s.at])
	switch {
	case !ok:
		s.fail("malformed number near '%.40s'", s.source[start:s.at])
	case math.IsInf(f, 0): // go-lua refuses 1e999
		s.replace(start, "0x1p9999")
	case exponent == 'p' && s.at-start > 16: // and rounds long hexadecimals at each digit
		s.replace(start, fmt.Sprintf("%.17g ", f))
	}
}

func (s *screener) word(word string) {
	top := &s.blocks[len(s.blocks)-1]
	switch word {
	case "(", "{", "if", "do", "function", "repeat":
		if word != "(" && word != "{" && word != "function" {
			top.logic = 0
		}
		if len(s.blocks) > 2*maxNesting {
			s.fail("chunk has too many syntax levels")
		}
		s.blocks = append(s.blocks, block{catchesBreak: word == "function"})
	case ")", "]", "}", "end", "until":
		s.blocks = s.blocks[:max(len(s.blocks)-1, 1)]
	case "and", "or":
		s.lengthen(&top.logic)
	case "elseif":
		s.lengthen(&top.branches)
	case "break", "goto":
		at := len(s.blocks) - 1
		for !s.blocks[at].catchesBreak {
			at--
		}
		s.lengthen(&s.blocks[at].branches)
	case ":":
		if s.peek() == ':' {
			s.labels++
			s.vm.charge(s.labels / 2)
		}
	case "=":
		if s.peek() == '=' {
			s.at++
		} else {
			top.logic = 0
		}
	case "~", "<", ">":
		if s.peek() == '=' {
			s.at++
		}
	case ",", ";", "then", "else", "return", "while":
		top.logic = 0
	}
}

func (s *screener) lengthen(chain *int) {
	*chain++
	s.vm.charge(*chain * *chain / chainDiscount)
}

var bareSymbol = regexp.MustCompile(`(^|to close )([[:punct:]]) `)

// tidySyntaxError quotes the tokens in one of go-lua's messages as reference Lua does.
func tidySyntaxError(message string) string {
	cause, token, found := strings.Cut(message, " near ")
	cause = bareSymbol.ReplaceAllString(cause, "$1'$2' ")
	if !found {
		return cause
	}
	if cause == " expected" || cause == strings.Trim(token, "'")+" expected" {
		cause = "<name> expected" // go-lua writes the token that it found
	}
	if f, ok := parseNumber(token); ok {
		token = formatNumber(f)
	}
	if token != "<eof>" && !strings.HasPrefix(token, "'") {
		token = fmt.Sprintf("'%.40s'", token)
	}
	return cause + " near " + token
}
