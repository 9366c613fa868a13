package window

import "moonstone/internal/export/paint"

func (g gumps) dialogs() {
	g.put(panel(210, 112, parchment), 0x816) // a question, such as whether to log out
	g.button(56, 22, "Cancel", 0x817, 0x818, 0x819)
	g.button(56, 22, "OK", 0x81A, 0x81B, 0x81C)
	g.put(panel(168, 74, parchment).Fill(29, 22, 105, 3, ink).Plate(24, 39, 70, 22, field), 0x85C) // how many of a pile
	g.button(46, 24, "OK", 0x85D, 0x85E, 0x85F)
	g.put(plate(270, 22, field), 0x475) // a member of the party
	g.put(panel(390, 240, parchment), 0x474)
	g.put(plate(270, 30, field), 0x477)
	g.button(62, 24, "OK", 0x47B, 0x47C, 0x47D)
	g.button(62, 24, "Cancel", 0x478, 0x479, 0x47A)
	g.put(panel(296, 130, parchment).Arrow(30, 67, 9, -1, 0, ink).Arrow(265, 67, 9, 1, 0, ink), 0x910) // a menu of pictures
	g.button(62, 22, "Cancel", 0x1450, 0x1451)                                                         // a menu of answers
	g.button(70, 22, "Continue", 0x13B2, 0x13B3)
	g.put(panel(270, 176, parchment).Fill(39, 148, 145, 3, ink), 0x906) // the choice of a hue
	g.button(40, 24, "OK", 0x907, 0x908, 0x909)
	g.button(40, 24, "Pick", 0x5669, 0x566A, 0x566B)
	// The books of weapon abilities, and of racial ones.
	g.put(book(), 0x2B02, 0x2B29)
	g.arrow(22, 20, -1, 0, 0x8BB)
	g.arrow(22, 20, 1, 0, 0x8BC)
	// The client draws the small map on the pixels of this one colour.
	const radar colour = 0x080808
	g.put(plate(130, 130, paint.Bark).Fill(5, 5, 120, 120, radar), 5010)
	g.put(plate(210, 210, paint.Bark).Fill(5, 5, 200, 200, radar), 5011)
}
