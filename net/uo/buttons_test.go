package uo

import "moonstone/engine/geo"

func init() {
	serverLayouts = append(serverLayouts,
		layoutCase{Latest, Profile{9, "Ann", "é", "hi"}, "B8 0015 00000009 s4:Ann 00E9 0000 0068 0069 0000"},
		layoutCase{Latest, MobileName{9, "Rex"}, "98 0025 00000009 s30:Rex"},
		layoutCase{Latest, ClearAbility{}, "BF 0005 0021"},
		layoutCase{Latest, PartyPositions{OfGuild: true, Guildmates: []Guildmate{{Tracked{Serial: 9}, 50}}}, "F0 0013 02 01 00000009 z5 32 z4"},
		layoutCase{Latest, PartyPositions{Members: []Tracked{{9, geo.Place{Point: geo.Point{X: 0x102, Y: 0x304}, Facet: 1}}}},
			"F0 0011 01 00000009 0102 0304 01 00000000"})
	clientLayouts = append(clientLayouts,
		layoutCase{Latest, HelpRequest{}, "9B z257"},
		layoutCase{Latest, ProfileRequest{Serial: 9}, "B8 0008 00 00000009"},
		layoutCase{Latest, ProfileRequest{true, 9, "hi"}, "B8 0010 01 00000009 0001 0002 0068 0069"},
		layoutCase{Latest, Rename{9, "Rex"}, "75 00000009 s30:Rex"},
		layoutCase{Latest, NameRequest{9}, "98 0007 00000009"},
		layoutCase{Latest, UseOn{0x40000001, 9}, "BF 000D 002C 40000001 00000009"},
		layoutCase{Latest, Button{Player: 9, Kind: ButtonLastWeapon}, "D7 000A 00000009 001E 0A"},
		layoutCase{Latest, Button{9, ButtonAbility, 7}, "D7 000F 00000009 0019 00000000 07 0A"},
		layoutCase{Latest, TrackRequest{TrackParty}, "F0 0004 00"},
		layoutCase{Latest, Unread{0xB5, make([]byte, 63)}, "B5 z63"},
		layoutCase{Latest, Unread{ID: 0xFA}, "FA"},
		layoutCase{Latest, Unread{0xBF09, []byte{7}}, "BF 0006 0009 07"})
}
