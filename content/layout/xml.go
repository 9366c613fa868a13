package layout

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/problem"
	"moonstone/internal/suggest"
)

const (
	folder = "templates/gumps"
	// FileBytesMax is the size of the largest layout file.
	FileBytesMax = 256 << 10
	problemsMax  = 50
	// holesMax bounds the ${name} of a file, and so the text that filling it can make.
	holesMax = 4000
)

// Layout is one XML file. Its first node is the Window.
type Layout struct {
	ID, File string
	Nodes    []Node
}

// Load reads templates/gumps/<id>.xml of a shard folder, by id. A file with an error is left out.
func Load(shard fs.FS) (map[string]*Layout, problem.List) {
	files := document.Folder{FS: shard}
	layouts, fileOf := map[string]*Layout{}, map[string]string{}
	for _, file := range files.Files(folder) {
		if !strings.EqualFold(path.Ext(file), ".xml") {
			continue
		}
		before := len(files.Problems)
		text := files.Text(file)
		if len(files.Problems) > before {
			continue
		}
		l, problems := Parse(file, text)
		files.Problems = append(files.Problems, problems...)
		if first, taken := fileOf[l.ID]; taken {
			files.At(file).Errorf("%s has the id %q already; rename one of the files", first, l.ID)
		} else if fileOf[l.ID] = file; len(problems) == 0 {
			layouts[l.ID] = l
		}
	}
	ids := slices.Sorted(maps.Keys(fileOf))
	for _, l := range layouts {
		for _, n := range l.Nodes {
			if id := n.Fixed("open"); id != "" && fileOf[id] == "" {
				files.Problems = append(files.Problems, problem.Problem{File: l.File, Line: n.Line, Cause: Missing(id, ids)})
			}
		}
	}
	return layouts, files.Problems.Sorted()
}

// Missing says that no layout has an id, and which of the known ids may be meant.
func Missing(id string, known []string) string {
	return fmt.Sprintf("there is no layout %s/%.40s.xml%s", folder, id, suggest.Hint(id, known))
}

// Fixed is the value of an attribute, or "" if there is none or it holds a ${name}.
func (n Node) Fixed(name string) string {
	for _, a := range n.Attributes {
		if a.Name == name && !hole.MatchString(a.Value) {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

type parser struct {
	Layout
	decoder  *xml.Decoder
	inputs   Inputs
	problems problem.List
}

// Parse reads the UTF-8 text of one file. The layout is usable only if there is no problem.
func Parse(file string, text []byte) (*Layout, problem.List) {
	id := strings.ToLower(strings.TrimSuffix(path.Base(file), path.Ext(file)))
	p := &parser{Layout: Layout{ID: id, File: file}, decoder: xml.NewDecoder(bytes.NewReader(text)), inputs: Inputs{}}
	// The text is decoded already, whatever its declaration says.
	p.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	switch {
	case len(text) > FileBytesMax:
		p.fail(1, "larger than %d KiB; split it into several gumps", FileBytesMax>>10)
	case bytes.Count(text, []byte("${")) > holesMax:
		p.fail(1, "more than %d uses of ${name}; build the rows in a slot", holesMax)
	default:
		if p.children(nil) && len(p.Nodes) == 0 && len(p.problems) == 0 {
			p.fail(1, "there is no <gump> element")
		}
	}
	return &p.Layout, p.problems
}

func (p *parser) fail(line int, format string, args ...any) {
	p.problems = append(p.problems, problem.Problem{File: p.File, Line: line, Cause: fmt.Sprintf(format, args...)})
}

// children reads to the end of a node, or of the file if there is none, and reports whether to go on.
func (p *parser) children(parent *Node) bool {
	var text []byte
	for len(p.problems) < problemsMax {
		line, _ := p.decoder.InputPos()
		token, err := p.decoder.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			p.fail(syntax.Line, "not XML: %.200s", syntax.Msg)
			return false
		} else if err != nil {
			if !errors.Is(err, io.EOF) {
				p.fail(line, "not XML: %.200v", err)
			}
			return errors.Is(err, io.EOF)
		}
		switch t := token.(type) {
		case xml.StartElement:
			if !p.element(parent, t, line) {
				return false
			}
		case xml.CharData:
			text = append(text, t...)
		case xml.EndElement:
			if text = bytes.TrimSpace(text); len(text) > 0 {
				parent.Attributes = append(parent.Attributes, Attribute{"text", string(text)})
			}
			return true
		}
	}
	return false
}

// fits reports whether an element may stand in another. This also bounds the nesting, at four.
func (p *parser) fits(kind Kind, parent *Node) bool {
	switch {
	case parent == nil || kind == Window:
		return parent == nil && kind == Window && len(p.Nodes) == 0
	case parent.Kind == Group:
		return kind != Page && kind != Group
	}
	return parent.Kind == Window || parent.Kind == Page && kind != Page
}

func (p *parser) element(parent *Node, start xml.StartElement, line int) bool {
	node := Node{Kind: Kind(start.Name.Local), Line: line}
	switch {
	case len(p.Nodes) >= ElementsMax:
		p.fail(line, "more than %d elements; split it into several gumps", ElementsMax)
		return false
	case !p.fits(node.Kind, parent):
		p.fail(line, "<%.40s> cannot stand here: one <gump> holds pages, groups and controls, and markup for <html> goes in <![CDATA[ ]]>", node.Kind)
		return p.decoder.Skip() == nil
	}
	for _, a := range start.Attr {
		switch {
		case a.Name.Space != "" || a.Name.Local == "xmlns": // for an editor's schema
		case node.Kind != Window || a.Name.Local != "id":
			node.Attributes = append(node.Attributes, Attribute{a.Name.Local, a.Value})
		case !strings.EqualFold(a.Value, p.ID):
			p.fail(line, "the id %.40q differs from the file's name; make it %q or leave it out", a.Value, p.ID)
		}
	}
	at := len(p.Nodes)
	p.Nodes = append(p.Nodes, node)
	if !p.children(&node) {
		return false
	}
	p.Nodes[at] = node
	p.check(node)
	if node.Kind == Page || node.Kind == Group {
		p.Nodes = append(p.Nodes, Node{Kind: "/" + node.Kind, Line: line})
	}
	return true
}

func (p *parser) check(n Node) {
	e, err := build(n.Kind, n.Attributes, hole.MatchString)
	if err == nil && n.Fixed("switch")+n.Fixed("entry") != "" {
		err = p.inputs.Add(e)
	}
	if err != nil {
		p.fail(n.Line, "%v", err)
		return
	}
	seen := map[string]bool{}
	for _, a := range n.Attributes {
		if seen[a.Name] {
			p.fail(n.Line, "%s has %s twice", n.Kind, a.Name)
			return
		}
		seen[a.Name] = true
	}
}
