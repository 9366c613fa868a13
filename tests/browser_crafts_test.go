package tests

func (s *browserScene) crafts() {
	p, at := s.page, s.Where(s.ann)
	for i, id := range []string{"oven", "loom", "spinning_wheel", "ore_outcrop", "fish_pond"} {
		s.Lua("item.create(%q, 0, %d, %d, %d)", id, at.X+2+i, at.Y-4+i, at.Z)
	}
	s.Lua("mobile.set_skill(%v, 'carpentry', 50) item.give(%[1]v, 'board', 8)", s.ann)
	saw := s.slotOf("item.give(%v, 'saw')", s.ann)
	p.Type("b")
	p.DoubleClick(p.Find(saw, ""))
	p.Click(p.Find(".gump .caption", "Furniture"))
	p.Click(p.Find(".gump .caption", "stool"))
	p.Find(".gump", "You make the stool")
	p.Find(s.slotOf("item.find(%v, 'stool')[1]", s.ann), "")
	s.shoot("crafting")
	p.Type("b")
}
