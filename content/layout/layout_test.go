package layout

import (
	"strings"
	"testing"
	"testing/fstest"
)

var mistakes = map[string]string{
	"":                                     "1: there is no <gump>",
	"<gump>\n<text>\n</gump>":              "3: not XML",
	"<page/>":                              "1: <page> cannot stand here",
	"<gump/>\n<gump/>":                     "2: <gump> cannot stand here",
	"<gump id='other'/>":                   "1: the id \"other\" differs",
	"<gump>\n<imgae/></gump>":              `2: there is no element "imgae"; did you mean "image"?`,
	"<gump>\n<image\ngump='x'/></gump>":    "2: image: gump must be a whole number",
	"<gump>\r\n\r\n<image/></gump>":        "3: image needs the attribute gump",
	"<gump><text hue='1' hue='2'/></gump>": "1: text has hue twice",
	"<gump>stray</gump>":                   `1: gump has no attribute "text"`,

	"<gump><page><page/></page></gump>":                              "1: <page> cannot stand here",
	"<gump><html width='1' height='1'><b>x</b></html></gump>":        "CDATA",
	"<gump><radio switch='1'/>\n<checkbox switch='0x1'/></gump>":     "2: switch 1 is used twice",
	"<gump><button up='1' down='2' id='1' page='2'/></gump>":         "1: button needs one of",
	"<gump>\n<button up='1' down='2' open='b'/></gump>":              "2: there is no layout templates/gumps/b.xml",
	"<!DOCTYPE g [<!ENTITY a 'aaaa'>]><gump><text>&a;</text></gump>": "1: not XML",
}

func load(text string) (map[string]*Layout, string) {
	layouts, problems := Load(fstest.MapFS{"templates/gumps/a.xml": {Data: []byte(text)}})
	return layouts, problems.String()
}

func TestMistakesAreReportedWithTheirLine(t *testing.T) {
	for text, want := range mistakes {
		if _, got := load(text); !strings.HasPrefix(got, "templates/gumps/a.xml:") || !strings.Contains(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestFilesPastALimitAreRefused(t *testing.T) {
	for want, body := range map[string]string{
		"larger than":       strings.Repeat(" ", FileBytesMax),
		"2000 elements":     strings.Repeat("<text/>", ElementsMax),
		"uses of ${name}":   "<text>" + strings.Repeat("${a}", holesMax+1) + "</text>",
		"cannot stand here": strings.Repeat("<group>", 10_000) + strings.Repeat("</group>", 10_000),
	} {
		if layouts, got := load("<gump>" + body + "</gump>"); len(layouts) > 0 || !strings.Contains(got, want) {
			t.Errorf("got %.200q, want %q", got, want)
		}
	}
}

func TestUTF16FileWithAnEditorsSchemaLoads(t *testing.T) {
	text := "\xFF\xFE"
	for _, r := range `<?xml version="1.0" encoding="UTF-16"?><gump xmlns:xsi="s" xsi:noNamespaceSchemaLocation="g.xsd"><text>${a}!</text></gump>` {
		text += string(r) + "\x00"
	}
	layouts, problems := load(text)
	if problems != "" {
		t.Fatal(problems)
	}
	if e, err := layouts["a"].Nodes[1].Fill(strings.ToUpper); err != nil || e.Text != "A!" {
		t.Errorf("the text is %q, %v", e.Text, err)
	}
}

func TestTwoFilesCannotShareAnID(t *testing.T) {
	file := &fstest.MapFile{Data: []byte("<gump/>")}
	if _, problems := Load(fstest.MapFS{"templates/gumps/a.xml": file, "templates/gumps/old/A.xml": file}); !strings.Contains(problems.String(), "already") {
		t.Errorf("the problems are %q", problems)
	}
}

func FuzzParse(f *testing.F) {
	for text := range mistakes {
		f.Add([]byte(text))
	}
	f.Add([]byte(`<gump x="1"><page><group><radio switch="${a}"/></group><slot name="f"/></page><text>${b}</text></gump>`))
	f.Fuzz(func(t *testing.T, text []byte) {
		l, problems := Parse("a.xml", text)
		for _, p := range problems {
			if p.Line < 1 {
				t.Errorf("%v has no line", p)
			}
		}
		if len(problems) > 0 {
			return
		}
		for i, node := range l.Nodes {
			_, err := node.Fill(func(string) string { return "1" })
			if err != nil && !strings.Contains(string(text), "$") || (i == 0) != (node.Kind == Window) {
				t.Errorf("node %d, %v, was accepted: %v", i, node, err)
			}
		}
	})
}
