package uo

func init() {
	serverLayouts = append(serverLayouts,
		layoutCase{Latest, TargetMenu{7, []TargetRow{{Token: 1, Cliloc: 2, Label: "é", Icon: "i", Danger: true}}},
			"BF 0020 0088 00000007 01 00000001 00000002 00 01 0002 00E9 0000 0000 0002 0069"},
		layoutCase{Latest, TargetMenuClosed{7, "death"}, "BF 000F 008A 00000007 s6:death"})
	clientLayouts = append(clientLayouts,
		layoutCase{Latest, TargetMenuRequest{7, 9, spot, 3, true, 4, 5}, "BF 0019 0088 00000007 00000009 0102 0304 FE 0003 01 0004 0005"},
		layoutCase{Latest, TargetMenuChoice{7, 1}, "BF 000D 0089 00000007 00000001"},
		layoutCase{Latest, TargetMenuClosed{7, "pause"}, "BF 000F 008A 00000007 s6:pause"})
}
