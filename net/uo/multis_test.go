package uo

func init() {
	preview := MultiCursor{TargetCursor{true, 7, 0}, 0x64, -1, 4, 0, 5}
	unhued := preview
	unhued.Hue = 0
	serverLayouts = append(serverLayouts,
		layoutCase{v7(9, 0), preview, "99 01 00000007 z12 0064 FFFF 0004 0000 0005 0000"},
		layoutCase{v7(8, 2), unhued, "99 01 00000007 z12 0064 FFFF 0004 0000"},
		layoutCase{Latest, BoatMove{0x40000001, BoatFast, 1, 2, spot, []Rider{{9, spot}}},
			"F6 001C 40000001 04 01 02 0102 0304 FFFE 0001 00000009 0102 0304 FFFE"},
		layoutCase{Latest, GroundItems{[]GroundItem{coins}}, "F7 001F 0001 " + coinBytes + "0000"})
	clientLayouts = append(clientLayouts, layoutCase{Latest, Steer{9, 3, SteerFast}, "BF 000C 0033 00000009 03 03 02"})
}
