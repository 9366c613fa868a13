package menudef

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"moonstone/content/problem"
)

var testNames = Names{
	Ownerdraws: []string{"CG_PLAYER_HEALTH", "CG_SELECTEDPLAYER_NAME"}, Flags: []string{"CG_SHOW_ANYTEAMGAME", "CG_SHOW_CTF", "MINE"},
	Feeders: []string{"FEEDER_SCOREBOARD"}, Cvars: []string{"mode"},
}

func load(source string) ([]Menu, problem.List) {
	return Load(fstest.MapFS{
		"ui/a.menu":       {Data: []byte(source)},
		"ui/Parts/Ink.h":  {Data: []byte("#ifndef INK\n#define INK 1 .5 0 1\n#else\nnonsense\n#endif")},
		"ui/parts/loop.h": {Data: []byte("\n#include \"loop.h\"")},
		"secret.h":        {Data: []byte("// outside")},
	}, testNames)
}

const everyCommand = `#include "ui/menudef.h"
#include "ui/parts/ink.h"
#include "parts\INK.h"
#define BORDER 3 // a macro does not hide the command
#define BOX rect 10 35 \
  100 120
{ menuDef { name "m" /* two
lines */ visible MENU_TRUE fadeAmount .1 fadeCycle 5 fadeClamp .5 screenalign 0
  itemDef { name bar BOX style WINDOW_STYLE_SHADER background a/b.tga cinematic "c.roq" visible 1
    forecolor INK backcolor 0, 0, 1, 1 border WINDOW_BORDER_HORZ bordersize BORDER bordercolor 1 1 1 1
    text "a \"b\" // c" textalign ITEM_ALIGN_RIGHT textalignx -4 textaligny 9 textscale .25 textstyle ITEM_TEXTSTYLE_BLINK
    cvar mode cvartest "Mode" showCvar { "1" ; "2" ; } hideCvar { 3 }
    ownerdraw CG_PLAYER_SELECTEDPLAYER_NAME ownerdrawflag 0x24 | MINE align HUD_HORIZONTAL special 4
    type ITEM_TYPE_LISTBOX feeder 11 elementtype LISTBOX_IMAGE elementwidth 8 elementheight 9 notselectable columns 2 1 2 3
      4 5 6
  }
  rect 150 10 400 300
} }
`

func TestEveryCommandIsReadHoweverTheFileWasSaved(t *testing.T) {
	want := []Window{{
		Name: "bar", Rect: Rect{160, 45, 100, 120}, Style: Shader, Background: "a/b.tga", Cinematic: "c.roq", Visible: true,
		ForeColour: Colour{1, .5, 0, 1}, BackColour: Colour{0, 0, 1, 1}, Border: 2, BorderSize: 3, BorderColour: Colour{1, 1, 1, 1},
		FadeAmount: .1, FadeCycle: 5, FadeClamp: .5, Text: `a "b" // c`, TextAlign: Right, TextAlignX: -4, TextAlignY: 9, TextScale: .25, TextStyle: 1,
		Cvar: "mode", CvarTest: "mode", ShowCvar: []string{"1", "2"}, HideCvar: []string{"3"},
		Ownerdraw: "CG_SELECTEDPLAYER_NAME", Flags: testNames.Flags, Align: 1, Special: 4,
		Type: ListBox, Feeder: "FEEDER_SCOREBOARD", ElementType: 1, ElementWidth: 8, ElementHeight: 9, Columns: []Column{{1, 2, 3}, {4, 5, 6}},
	}}
	plain := strings.Replace(everyCommand, `#include "parts\INK.h"`, "", 1)
	recased := strings.NewReplacer("menuDef", "MENUDEF", "itemDef", "itemdef", "textalign", "TextAlign", "WINDOW_STYLE", "window_style", "#define", "#DEFINE")
	for _, source := range []string{plain, "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"), recased.Replace(plain)} {
		menus, problems := load(source)
		if len(problems) > 0 || len(menus) != 1 {
			t.Fatalf("%d menus, and %v", len(menus), problems)
		}
		if diff := cmp.Diff(want, menus[0].Items); diff != "" {
			t.Error(diff)
		}
	}
	if _, problems := load(everyCommand); !strings.HasPrefix(problems.String(), "ui/Parts/Ink.h:4: warning: unknown command nonsense") {
		t.Errorf("a second inclusion gave %v", problems)
	}
}

func TestMistakesAreReportedByLine(t *testing.T) {
	bomb := "#define A0 ; ; ; ; ; ; ; ;\n"
	for i := range 12 {
		bomb += fmt.Sprintf("#define A%d%s\n", i+1, strings.Repeat(fmt.Sprintf(" A%d", i), 8))
	}
	items := func(n int) string { return "menuDef {\n" + strings.Repeat("itemDef { }\n", n) + "}" }
	for source, want := range map[string]string{
		items(128):                                 "",
		items(129):                                 "ui/a.menu:130: a menuDef may have 128 items",
		"menuDef { }\n}":                           "ui/a.menu:2: warning: this closing brace",
		"menuDef {\nbordr 1 X visible 1 }":         `ui/a.menu:2: warning: unknown command bordr is ignored; did you mean "border"?`,
		"menuDef {\naction\n{ a { b } } }":         "ui/a.menu:2: warning: unknown command action",
		"menuDef {\nforecolor PINK\nvisible 1 }":   "ui/a.menu:2: warning: unknown constant PINK",
		"menuDef { ownerdraw NONE }":               "ui/a.menu:1: warning: unknown constant NONE",
		"menuDef { ownerdraw CG_AREA_CHAT }":       "ui/a.menu:1: warning: the shard has no ownerdraw",
		"menuDef { cvar speed }":                   "ui/a.menu:1: warning: no script declares the cvar speed",
		"menuDef { style 9 }":                      "ui/a.menu:1: warning: style takes a number from 0 to 5",
		"#define X X\nmenuDef { style X }":         "ui/a.menu:2: warning: unknown constant X",
		"menuDef {\nrect 1 2 3\nvisible 1 }":       "ui/a.menu:2: rect needs a number",
		"menuDef {\nrect 1 2 3 4 5 }":              "ui/a.menu:2: expected a command",
		"menuDef {\nname\nvisible 1 }":             "ui/a.menu:2: name needs a name",
		"\nmenuDef {\nitemDef { }":                 "ui/a.menu:2: this menuDef has no closing brace",
		"menuDef { itemDef {\nitemDef { } }":       "ui/a.menu:2: itemDef cannot be here",
		"itemDef { }":                              "ui/a.menu:1: itemDef must be inside a menuDef",
		"{ menuDef { }":                            "ui/a.menu:1: this opening brace",
		"menuDef { text \"a\n}":                    "ui/a.menu:1: this text has no closing quote",
		"\n/* a":                                   "ui/a.menu:2: this comment",
		"#ifdef X":                                 "ui/a.menu:1: this condition",
		"#include \"../secret.h\"":                 "ui/a.menu:1: cannot include",
		"#include \"/ui/parts/ink.h\"":             "ui/a.menu:1: cannot include",
		"#include \"parts/loop.h\"":                "ui/parts/loop.h:2: ui/parts/loop.h includes itself",
		bomb + "A12":                               "ui/a.menu:14: a layout may come to",
		strings.Repeat("menuDef {}\n", MenusMax+1): "ui/a.menu:65: a shard may have 64 menus",
	} {
		menus, problems := load(source)
		loads := want == "" || strings.Contains(want, "warning")
		if !strings.HasPrefix(problems.String(), want) || len(problems) != min(1, len(want)) || loads != (len(menus) == 1) {
			t.Errorf("%.60q gave %d menus and %q, want %q", source, len(menus), problems, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(everyCommand)
	f.Fuzz(func(t *testing.T, source string) {
		menus, problems := load(source)
		if problems.Err() != nil && len(menus) > 0 {
			t.Errorf("menus were kept despite %v", problems)
		}
		for _, p := range problems {
			if p.File == "" || p.Line < 1 {
				t.Errorf("a problem has no place: %v", p)
			}
		}
	})
}
