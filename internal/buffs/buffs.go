// Package buffs is the icons of a client's buff window that effects may show.
package buffs

// Icon is one of them. The zero Icon is none.
type Icon struct {
	Name string
	// Number names it on the wire, and Gump is the picture that a client draws for it.
	Number, Gump uint16
	Harmful      bool
}

// Icons lists them by rising number.
var Icons = []Icon{
	{"night_sight", 0x3ED, 0x755E, false},
	{"omen", 0x3EF, 0x7551, true},
	{"fury", 0x3F2, 0x754D, false},
	{"hiding", 0x3F4, 0x7565, false},
	{"meditation", 0x3F5, 0x753B, false},
	{"pain", 0x3FA, 0x755F, true},
	{"strangle", 0x3FB, 0x7566, true},
	{"renewal", 0x3FC, 0x7554, false},
	{"storm", 0x3FE, 0x7568, true},
	{"life", 0x401, 0x7553, false},
	{"wound", 0x403, 0x755D, true},
	{"reactive_armor", 0x404, 0x7563, false},
	{"protection", 0x405, 0x7562, false},
	{"arch_protection", 0x406, 0x753F, false},
	{"magic_reflection", 0x407, 0x7559, false},
	{"incognito", 0x408, 0x7557, false},
	{"disguise", 0x409, 0x754B, false},
	{"polymorph", 0x40B, 0x7561, false},
	{"invisibility", 0x40C, 0x7558, false},
	{"paralysis", 0x40D, 0x755B, true},
	{"poison", 0x40E, 0x7560, true},
	{"bleeding", 0x40F, 0x7541, true},
	{"clumsy", 0x410, 0x7545, true},
	{"feeblemind", 0x411, 0x7552, true},
	{"weaken", 0x412, 0x7569, true},
	{"curse", 0x413, 0x7548, true},
	{"mass_curse", 0x414, 0x755A, true},
	{"agility", 0x415, 0x753C, false},
	{"cunning", 0x416, 0x7547, false},
	{"strength", 0x417, 0x7567, false},
	{"bless", 0x418, 0x7542, false},
	{"sleep", 0x419, 0x758A, true},
}

// Named is the icon with that name, or the zero Icon.
func Named(name string) Icon {
	for _, icon := range Icons {
		if icon.Name == name {
			return icon
		}
	}
	return Icon{}
}

// Names lists the icons' names.
func Names() (names []string) {
	for _, icon := range Icons {
		names = append(names, icon.Name)
	}
	return names
}
