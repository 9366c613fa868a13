package tests

func (s *browserScene) writesAndDyes() {
	p := s.page
	s.Lua("diary = book.give(%v, 'blank_book') book.open(diary, %[1]v)", s.ann)
	p.Click(p.Find(".gump input, .gump textarea", ""))
	p.Type("<b>Mine")
	s.shoot("book")
	p.Click(p.Find(".gump .caption", "Save"))
	s.awaitLua("<b>Mine", "item.name(diary)")

	s.Lua("hue_picker.open(%v, 0xFAB, function(hue) picked = hue end)", s.ann)
	family := p.Find(".gump .caption", "977")
	s.shoot("hues")
	p.Click(family)
	p.Click(p.Find(".gump .caption", "1001"))
	s.awaitLua("1001", "picked")
}
