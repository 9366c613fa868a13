package menu

// firstFixedNumber is the least index that is not a place in the menu.
const firstFixedNumber = 0x64

// fixedNumbers gives the text of the entry that each of the Enhanced Client's icons chooses.
var fixedNumbers = map[int]uint32{
	// Bank, tame, bulk orders and bribe.
	0x78: 3006105, 0x12D: 3006130, 0x193: 3006152, 0x1A3: 1152294,
	// A pet's guard, follow, kill, stay and stop.
	0x82: 3006107, 0x83: 3006108, 0x86: 3006111, 0x87: 3006114, 0x89: 3006112,
	// Quests, the party and houses.
	0x194: 3006154, 0x195: 3006155, 0x196: 3006156, 0x321: 3006169, 0x32A: 3000197, 0x32B: 3000198, 0x25A: 3006205, 0x25C: 3006207,
	// The rest.
	0x134: 3006157, 0x140: 1113797, 0x1A0: 1114299, 0x1A2: 3006201, 0x334: 3006168,
	0x393: 1049594, 0x396: 1115022, 0x3F2: 1152531, 0x3F5: 1154112, 0x3F6: 1154113,
}
