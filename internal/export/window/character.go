package window

import "moonstone/internal/export/paint"

func (g gumps) paperdoll() {
	sheet := func() canvas {
		return panel(262, 324, parchment).Plate(24, 30, 156, 222, 0x98A8B0).Plate(24, 256, 222, 56, field)
	}
	g.put(sheet().Plate(228, 260, 16, 16, brass).Fill(232, 270, 8, 2, ink), 0x7D0)
	g.put(sheet(), 0x7D1)
	g.button(80, 26, "Paperdoll", 0x7EE)
	for first, text := range map[int]string{
		0x7EF: "Help", 0x7D6: "Options", 0x7D9: "Log out", 0x7DC: "Journal", 0x57B5: "Quests", 0x7DF: "Skills",
		0x57B2: "Guild", 0x7E5: "Peace", 0x7EB: "Status",
	} {
		g.button(64, 24, text, first, first+1, first+2)
	}
	g.states(0xF07058, labelled(64, 24, "War"), 0x7E8, 0x7E9, 0x7EA)
	g.put(plate(13, 40, field).Fill(3, 8, 7, 1, ink).Fill(3, 14, 7, 1, ink).Fill(3, 20, 7, 1, ink), 0x7D2) // the profile, and the party
	g.put(labelled(56, 18, "Virtues")(parchment), 0x71)
	g.put(plate(18, 40, 0x904038), 0x2B34, 0x2B28) // books
	g.put(flat(19, 20, slate), 0x243A)             // a slot for jewellery
	g.put(nothing(), 0x2344)
	g.put(paint.NewCanvas(166, 230).Plate(118, 184, 38, 42, paint.Leather).Plate(118, 184, 38, 16, paint.Leather.Shade(0.8)).
		Label(137, 211, 12, field, "Pack"), Backpack)
}

// Backpack is the picture of the backpack on the paperdoll.
const Backpack = 0xC4F6

func (g gumps) status() {
	modern := paint.NewCanvas(414, 178).Put(28, 38, panel(386, 140, parchment).RGBA).
		Plate(389, 152, 16, 16, brass).Fill(393, 162, 8, 2, ink)
	for x, column := range map[int][3]string{
		56: {"Str", "Dex", "Int"}, 118: {"Hits", "Stam", "Mana"}, 187: {"Cap", "Luck", "Load"}, 253: {"Dmg", "Gold", "Pets"},
	} {
		for row, text := range column {
			modern.Text(x, 84+28*row, 11, ink, text)
		}
	}
	for row, text := range [...]string{"Phys", "Fire", "Cold", "Pois", "Ener"} {
		modern.Text(326, 84+14*row+min(row, 1), 11, ink, text)
	}
	g.put(modern, 0x2A6C)
	old := panel(270, 136, parchment).Plate(244, 112, 16, 16, brass)
	for row, texts := range [...][2]string{{"Str", "Hits"}, {"Dex", "Mana"}, {"Int", "Stam"}, {"Sex", "Gold"}, {"Armor", "Load"}} {
		old.Text(54, 69+12*row, 10, ink, texts[0]).Text(138, 69+12*row, 10, ink, texts[1])
	}
	g.put(old, 0x802)
	g.button(16, 16, "+", 0x7538, 0x7539)

	bars := func(c colour) canvas {
		return panel(156, 60, c).Text(14, 17, 11, ink, "H").Text(14, 30, 11, ink, "M").Text(14, 43, 11, ink, "S")
	}
	g.put(bars(parchment), 0x803)
	g.put(bars(0xF0A088), 0x807)
	g.put(panel(156, 60, paint.Cloth), 0x804) // another's, which takes the hue of their notoriety
	for id, c := range map[int]colour{0x805: paint.Red, 0x806: paint.Blue, 0x808: paint.Green, 0x809: paint.Gold} {
		g.put(flat(109, 11, c), id)
	}
	g.put(plate(96, 8, paint.Red), 0x28)
	g.put(plate(96, 8, paint.Blue), 0x29)
	g.put(plate(34, 8, paint.Cloth), 0x1068) // under a figure
	g.put(flat(34, 8, paint.Cloth), 0x1069)
	for id := 0x756A; id <= 0x7577; id++ { // around a target
		g.put(nothing(), id)
	}
}

// scrolls are the windows of the skills, the journal and the profile, which the client stretches.
func (g gumps) scrolls() {
	for first, width := range map[int]int{0x1F40: 345, 0x820: 300} {
		const overhang = 30 // of the rolls at the two ends
		g.put(flat(width, 34, parchment.Shade(0.9)), first, first+3)
		g.put(flat(width-overhang, 40, parchment), first+1, first+2)
	}
	heading := func(text string) canvas { return flat(70, 18, parchment).Label(35, 9, 15, ink, text) }
	for id, text := range map[int]string{0x834: "Skills", 0x82A: "Journal", 0x9CA: "Tip", 0x9D2: "Notice"} {
		g.put(heading(text), id)
	}
	g.put(plate(23, 24, brass).Fill(6, 15, 11, 2, ink), 0x82D)
	g.button(60, 24, "Skills", 0x839)
	g.button(60, 24, "Journal", 0x830)
	g.button(60, 24, "Profile", 0x9D4)
	g.button(80, 20, "New group", 0x83A)
	g.put(nothing(), 0x82B)
	g.put(flat(8, 1, ink), 0x835, 0x5D, 0x60)
	g.put(nothing(), 0x5C, 0x5E, 0x5F, 0x61)
	g.put(flat(210, 16, parchment).Text(110, 7, 12, ink, "Total skill points:"), 0x836)
	g.arrow(13, 13, 1, 0, 0x827)
	g.arrow(13, 13, 0, 1, 0x826)
	g.arrow(20, 20, -1, 0, 0x9CC)
	g.arrow(20, 20, 1, 0, 0x9CD)
}
