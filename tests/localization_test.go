package tests

import (
	"strings"
	"testing"

	"moonstone/tests/shardtest"
)

func TestLocalizationFillsTheShardsOwnTexts(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{"data/messages.toml": "language = 'ita'\n[messages]\n7 = '{1} {{e}} {0}'"}})
	w.Expect("ita 2 {e} {1} nil", "localization.language(), localization.get(7, '{1}', 2), localization.text(8)")
	w.Expect("false false", "(pcall(localization.get, 8)), (pcall(localization.get, 7, 1))")
}

func TestWhatMoonstoneLacksSaysSoAndAScriptMayTakeItsName(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{})
	for source, want := range map[string]string{
		"spell.kast(1)":  "Moonstone does not have spell.kast",
		"map.unfold(1)":  "Moonstone does not have map.unfold",
		"bank.balence()": `did you mean "balance"`,
	} {
		if _, err := w.Scripts.Eval("test.lua", source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", source, err, want)
		}
	}
	w.Lua("book = book or {}; book.pages = 3; jail = 4")
	w.Expect("3 nil 4 nil", "book.pages, book.title, jail, SkillType.Juggling")
}
