package window

const backdrop colour = 0x586890 // takes both dark and light text

func title() canvas {
	return flat(640, 480, backdrop).Disc(320, 120, 52, field).Disc(342, 108, 44, backdrop).Label(320, 215, 44, field, "Moonstone")
}

// login has two sets of pictures, as the screen changed with client 7.0.64.
func (g gumps) login() {
	g.put(flat(64, 64, backdrop), 0x150)
	g.put(flat(640, 480, backdrop), 0x157C)
	g.put(nothing(), 0x15A0, 0x151, 0x589, 0x58B, 0x15A9)
	g.put(title(), 0x2329)
	g.put(title().Text(145, 298, 15, field, "Account").Text(145, 348, 15, field, "Password"), 0x14E)
	g.button(70, 28, "Quit", 0x1589, 0x158A, 0x158B)
	g.button(70, 28, "Quit", 0x5CA, 0x5C9, 0x5C8)
	g.button(62, 28, "Credits", 0x1583, 0x1584, 0x1585)
	g.button(70, 28, "Credits", 0x5D0, 0x5CF, 0x5CE)
	g.button(86, 34, "Log in", 0x5CD, 0x5CC, 0x5CB)

	g.button(96, 22, "Time zone", 0x93B, 0x93C, 0x93D)
	g.button(96, 22, "Players", 0x93E, 0x93F, 0x940)
	g.button(96, 22, "Connection", 0x941, 0x942, 0x943)
	g.button(70, 56, "Play on", 0x15E8, 0x15E9, 0x15EA)
	g.button(62, 26, "New", 0x159D, 0x159E, 0x159F)
	g.button(62, 26, "Delete", 0x159A, 0x159B, 0x159C)
	g.button(40, 24, "OK", 0x481, 0x482, 0x483)
	g.button(54, 24, "Cancel", 0x47E, 0x47F, 0x480)
}

func (g gumps) creation() {
	// The name is typed at 257, 65, above the three pictures that underline it.
	g.put(flat(150, 13, backdrop).Label(75, 5, 12, field, "Type a name"), 0x709)
	g.put(flat(8, 16, field), 0x70A, 0x70B, 0x70C)
	g.put(panel(232, 330, parchment), 0x708)
	g.radio(8, 0x768, 0x767)
	g.button(62, 19, "Male", 0x710, 0x711, 0x712)
	g.button(62, 19, "Female", 0x70D, 0x70E, 0x70F)
	g.button(62, 19, "Human", 0x702, 0x703, 0x704)
	g.button(62, 19, "Elf", 0x705, 0x706, 0x707)
	g.button(70, 19, "Gargoyle", 0x7D3, 0x7D4, 0x7D5)
	g.put(panel(386, 384, 0x386040).Label(193, 22, 15, field, "Choose where to start"), 0x1598, 0x15D9, 0x15DA, 0x15DB, 0x15DC, 0x15DD, 0x15DE)
	g.put(nothing(), 0x15DF)
	g.radio(7, 0x4B9, 0x4BA)
}
