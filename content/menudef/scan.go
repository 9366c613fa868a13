package menudef

import (
	"path"
	"slices"
	"strings"

	"moonstone/content/internal/document"
)

// The limits of a file, with all that it includes.
const (
	bytesMax     = 2 << 20
	tokensMax    = 200_000 // counting each that a macro gives
	nestingMax   = 16      // of includes, and of macros
	includesMax  = 256
	tokenSizeMax = 256
)

const header, marks, blanks = "ui/menudef.h", "{};,|", " \t\r\f\v"

// token is a word, a mark or a quoted text. One from a macro has the place of the macro's use.
type token struct {
	text   string
	quoted bool
	file   string
	line   int
}

func (t token) is(mark string) bool { return !t.quoted && t.text == mark }
func (t token) isMark() bool        { return !t.quoted && len(t.text) == 1 && strings.Contains(marks, t.text) }

// isName reports whether the token could be a command or a constant.
func (t token) isName() bool {
	return !t.quoted && t.text != "" && (t.text[0] == '_' || t.text[0]|0x20 >= 'a' && t.text[0]|0x20 <= 'z')
}

// scanner turns a file into tokens, and carries out its directives.
type scanner struct {
	*report
	folder *document.Folder
	files  map[string]string // the real names, by their lower case
	macros map[string][]token
	open   []string // the files being read, outermost first
	tokens []token

	bytes, spent, includes int
}

// condition is an #ifdef or #ifndef that has not ended.
type condition struct {
	at           token
	holds, outer bool // outer: the text round it is being read
}

func (s *scanner) scan(file string) {
	before := len(s.folder.Problems)
	l := lexer{report: s.report, rest: string(s.folder.Text(file)), at: token{file: file, line: 1}}
	s.failed = s.failed || len(s.folder.Problems) > before
	if s.bytes += len(l.rest); s.bytes > bytesMax {
		s.fail(l.at, "a layout and its includes come to more than %d MiB; split it", bytesMax>>20)
	}
	s.open = append(s.open, file)
	var conditions []condition
	for l.rest != "" && !s.failed {
		switch line := l.line(); {
		case len(line) > 0 && line[0].is("#"):
			conditions = s.directive(line, conditions)
		case reading(conditions):
			for _, t := range line {
				s.expand(t, nil)
			}
		}
	}
	if len(conditions) > 0 {
		s.fail(conditions[0].at, "this condition has no #endif")
	}
	s.open = s.open[:len(s.open)-1]
}

func reading(conditions []condition) bool {
	last := len(conditions) - 1
	return last < 0 || conditions[last].outer && conditions[last].holds
}

func (s *scanner) directive(line []token, conditions []condition) []condition {
	line = append(line, token{}, token{}) // so that what is missing reads as empty
	at, word, argument, last := line[0], strings.ToLower(line[1].text), line[2], len(conditions)-1
	name := argument.text
	switch {
	case word == "ifdef" || word == "ifndef":
		_, builtIn := constants[name]
		_, defined := s.macros[name]
		return append(conditions, condition{at, (defined || builtIn) == (word == "ifdef"), reading(conditions)})
	case (word == "else" || word == "endif") && last < 0:
		s.fail(at, "#%s has no #ifdef or #ifndef before it", word)
	case word == "else":
		conditions[last].holds = !conditions[last].holds
	case word == "endif":
		return conditions[:last]
	case !reading(conditions):
	case word == "include":
		s.include(at, strings.Trim(argument.text, "<>"))
	case word == "undef":
		delete(s.macros, name)
	case word != "define":
		s.warn(at, unknownWord+"directive #%s is ignored", line[1].text)
	case !argument.isName() || strings.Contains(name, "("):
		s.fail(at, "#define needs a name, with no parameters, and then its value")
	default:
		s.macros[name] = line[3 : len(line)-2]
	}
	return conditions
}

// include reads a file that is named from the shard folder, or else from the including file's.
func (s *scanner) include(at token, written string) {
	name := strings.ToLower(strings.ReplaceAll(written, `\`, "/"))
	var file string
	for _, candidate := range []string{path.Clean(name), path.Join(strings.ToLower(path.Dir(at.file)), name)} {
		if candidate == header {
			return
		}
		if file == "" && !path.IsAbs(name) {
			file = s.files[candidate]
		}
	}
	switch s.includes++; {
	case file == "":
		s.fail(at, "cannot include %q: there is no such file in the %s folder, and nothing outside it can be included", written, folderName)
	case slices.Contains(s.open, file):
		s.fail(at, "%s includes itself: %s", file, strings.Join(append(s.open, file), " -> "))
	case len(s.open) > nestingMax || s.includes > includesMax:
		s.fail(at, "a layout may have %d includes, %d deep", includesMax, nestingMax)
	default:
		s.scan(file)
	}
}

// expand adds a token, or what it stands for. As in C, a macro is not expanded within itself.
func (s *scanner) expand(t token, within []string) {
	if s.spent++; s.spent > tokensMax || len(within) > nestingMax {
		s.fail(t, "a layout may come to %d words, with macros %d deep", tokensMax, nestingMax)
		return
	}
	name := t.text
	body, defined := s.macros[name]
	if !defined || t.quoted || slices.Contains(within, name) {
		s.tokens = append(s.tokens, t)
		return
	}
	for _, part := range body {
		if part.file, part.line = t.file, t.line; !s.failed {
			s.expand(part, append(within, name))
		}
	}
}

type lexer struct {
	*report
	rest string
	at   token
}

// line takes the tokens up to the next line break that is neither in a comment nor after a backslash.
func (l *lexer) line() (tokens []token) {
	for !l.failed {
		l.rest = strings.TrimLeft(l.rest, blanks)
		switch {
		case l.rest == "":
			return tokens
		case l.rest[0] == '\n':
			l.skip(1)
			return tokens
		case strings.HasPrefix(l.rest, "\\\n"):
			l.skip(2)
		case strings.HasPrefix(l.rest, "//"):
			comment, _, _ := strings.Cut(l.rest, "\n")
			l.skip(len(comment))
		case strings.HasPrefix(l.rest, "/*"):
			comment, _, closed := strings.Cut(l.rest[2:], "*/")
			if !closed {
				l.fail(l.at, "this comment has no closing */")
				break
			}
			l.skip(len(comment) + len("/**/"))
		default:
			tokens = append(tokens, l.token())
		}
	}
	return nil
}

func (l *lexer) skip(n int) {
	l.at.line += strings.Count(l.rest[:n], "\n")
	l.rest = l.rest[n:]
}

var unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func (l *lexer) token() token {
	t, end := l.at, 1
	switch {
	case l.rest[0] == '"':
		for ; end < len(l.rest) && l.rest[end] != '"' && l.rest[end] != '\n'; end++ {
			if strings.HasPrefix(l.rest[end:], `\"`) || strings.HasPrefix(l.rest[end:], `\\`) {
				end++
			}
		}
		if !strings.HasPrefix(l.rest[end:], `"`) {
			l.fail(t, "this text has no closing quote on its line")
			return t
		}
		t.text, t.quoted = unescape.Replace(l.rest[1:end]), true
		end++
	case strings.ContainsAny(l.rest[:1], marks+"#"):
		t.text = l.rest[:1]
	default:
		for end < len(l.rest) && !endsWord(l.rest[end:]) {
			end++
		}
		t.text = l.rest[:end]
	}
	if len(t.text) > tokenSizeMax {
		l.fail(t, "a word or a text may have %d bytes, and this has %d", tokenSizeMax, len(t.text))
	}
	l.skip(end)
	return t
}

func endsWord(rest string) bool {
	return strings.ContainsAny(rest[:1], marks+blanks+"\"\n") || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*") || strings.HasPrefix(rest, "\\\n")
}
