package tests

import (
	"testing"

	"moonstone/components"
	"moonstone/internal/features/profile"
	"moonstone/shard/feature"
	"moonstone/tests/shardtest"
)

func TestABrowserSendsAPageAndWritesAProfile(t *testing.T) {
	s := newBrowserScene(t, shardtest.Options{})
	p := s.page
	s.enter()
	p.Click(p.Find("#toolbar button", "Help"))
	p.Click(p.Find(".gump input", ""))
	p.Type("<b>lost</b> sword")
	s.shoot("help")
	p.Click(p.Find(".gump button.part:last-of-type", ""))
	p.Find("#journal", "Your page is in the queue")
	p.Click(p.Find("#toolbar button", "Help"))
	p.Find(".gump .part", "<b>lost</b> sword")

	p.Type("p")
	p.Click(p.Find(".window button", "Profile"))
	p.Click(p.Find("textarea", ""))
	p.Type("was <i>bad</i>") // keys that would walk, and open windows
	s.shoot("profile")
	p.Click(p.Find("form button", "Save"))
	p.Click(p.Find(".window button", "Profile"))
	p.Await("$('textarea')?.value == 'was <i>bad</i>'")
	if got := components.ValueOf(feature.Get[*profile.System](s.Shard.World()).Texts, s.ann.Entity); got != "was <i>bad</i>" || s.Where(s.ann) != shardtest.Start {
		t.Errorf("the profile is %q, and she is at %v", got, s.Where(s.ann))
	}
}
